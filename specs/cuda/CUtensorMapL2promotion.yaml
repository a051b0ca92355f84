# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtensorMapL2promotion
aliases: [CUtensorMapL2promotion_enum]
doc: The size of the requests with which a tensor copy fills the L2 cache.
repr: u32
since: "12.0"
variants:
  - {name: CU_TENSOR_MAP_L2_PROMOTION_NONE, value: 0}
  - {name: CU_TENSOR_MAP_L2_PROMOTION_L2_64B, value: 1}
  - {name: CU_TENSOR_MAP_L2_PROMOTION_L2_128B, value: 2}
  - {name: CU_TENSOR_MAP_L2_PROMOTION_L2_256B, value: 3}
