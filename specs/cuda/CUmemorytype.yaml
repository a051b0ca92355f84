# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemorytype
aliases: [CUmemorytype_enum]
doc: Where the source or destination of a copy lives.
repr: u32
variants:
  - {name: CU_MEMORYTYPE_HOST, value: 0x1}
  - {name: CU_MEMORYTYPE_DEVICE, value: 0x2}
  - {name: CU_MEMORYTYPE_ARRAY, value: 0x3}
  - {name: CU_MEMORYTYPE_UNIFIED, value: 0x4}
