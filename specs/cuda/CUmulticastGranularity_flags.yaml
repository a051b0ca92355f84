# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmulticastGranularity_flags
aliases: [CUmulticastGranularity_flags_enum]
doc: Whether to ask for the smallest or the best-performing size step of a multicast object.
repr: u32
since: "12.1"
variants:
  - {name: CU_MULTICAST_GRANULARITY_MINIMUM, value: 0x0}
  - {name: CU_MULTICAST_GRANULARITY_RECOMMENDED, value: 0x1}
