# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlogicalEndpointType
aliases: [CUlogicalEndpointType_enum]
doc: Whether a logical endpoint stands for one device's memory or that of several.
repr: u32
since: "13.3"
variants:
  - {name: CU_LOGICAL_ENDPOINT_TYPE_INVALID, value: 0}
  - {name: CU_LOGICAL_ENDPOINT_TYPE_UNICAST, value: 1}
  - {name: CU_LOGICAL_ENDPOINT_TYPE_MULTICAST, value: 2}
