# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtensorMapSwizzle
aliases: [CUtensorMapSwizzle_enum]
doc: How a tensor copy permutes data in shared memory to avoid bank conflicts.
repr: u32
since: "12.0"
variants:
  - {name: CU_TENSOR_MAP_SWIZZLE_NONE, value: 0}
  - {name: CU_TENSOR_MAP_SWIZZLE_32B, value: 1}
  - {name: CU_TENSOR_MAP_SWIZZLE_64B, value: 2}
  - {name: CU_TENSOR_MAP_SWIZZLE_128B, value: 3}
  - {name: CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B, value: 4, since: "12.8"}
  - {name: CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, value: 5, since: "12.8"}
  - {name: CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B, value: 6, since: "12.8"}
