# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdevWorkqueueConfigScope
doc: How green contexts share a device's work queues.
repr: u32
since: "13.1"
variants:
  - {name: CU_WORKQUEUE_SCOPE_DEVICE_CTX, value: 0}
  - {name: CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED, value: 1}
