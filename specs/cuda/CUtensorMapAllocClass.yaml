# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtensorMapAllocClass
aliases: [CUtensorMapAllocClass_enum]
doc: The size class of the allocation that a tensor map is encoded for.
repr: u32
since: "13.5"
variants:
  - {name: CU_TENSOR_MAP_ALLOC_CLASS_AUTO, value: 0}
  - {name: CU_TENSOR_MAP_ALLOC_CLASS_SMALL, value: 1}
  - {name: CU_TENSOR_MAP_ALLOC_CLASS_LARGE, value: 2}
