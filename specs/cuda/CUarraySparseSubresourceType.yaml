# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUarraySparseSubresourceType
aliases: [CUarraySparseSubresourceType_enum]
doc: Whether a sparse array mapping covers tiles of one level or the mip tail.
repr: u32
variants:
  - {name: CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL, value: 0}
  - {name: CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL, value: 1}
