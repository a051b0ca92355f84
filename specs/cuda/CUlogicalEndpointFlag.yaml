# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlogicalEndpointFlag
aliases: [CUlogicalEndpointFlag_enum]
doc: Optional abilities to request when creating a logical endpoint.
kind: flags
repr: u32
since: "13.3"
variants:
  - {name: CU_LOGICAL_ENDPOINT_FLAG_NONE, value: 0x0}
  - {name: CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS, value: 0x1}
