# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemOperationType
aliases: [CUmemOperationType_enum]
doc: Whether cuMemMapArrayAsync attaches memory to a region or detaches it.
repr: u32
variants:
  - {name: CU_MEM_OPERATION_TYPE_MAP, value: 1}
  - {name: CU_MEM_OPERATION_TYPE_UNMAP, value: 2}
