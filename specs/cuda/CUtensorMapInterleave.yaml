# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtensorMapInterleave
aliases: [CUtensorMapInterleave_enum]
doc: The size of the channel groups in which a tensor is laid out in global memory.
repr: u32
since: "12.0"
variants:
  - {name: CU_TENSOR_MAP_INTERLEAVE_NONE, value: 0}
  - {name: CU_TENSOR_MAP_INTERLEAVE_16B, value: 1}
  - {name: CU_TENSOR_MAP_INTERLEAVE_32B, value: 2}
