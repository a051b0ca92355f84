# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUarraySparseProperties_flags
doc: Whether the layers of a sparse array share one mip tail.
kind: flags
repr: u32
variants:
  - {name: CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL, value: 0x1}
