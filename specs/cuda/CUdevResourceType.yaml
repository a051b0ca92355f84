# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdevResourceType
doc: The part of a GPU that a resource descriptor shares out to green contexts.
repr: u32
since: "12.4"
variants:
  - {name: CU_DEV_RESOURCE_TYPE_INVALID, value: 0}
  - {name: CU_DEV_RESOURCE_TYPE_SM, value: 1}
  - {name: CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG, value: 1000, since: "13.1"}
  - {name: CU_DEV_RESOURCE_TYPE_WORKQUEUE, value: 10000, since: "13.1"}
