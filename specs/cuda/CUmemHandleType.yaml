# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemHandleType
aliases: [CUmemHandleType_enum]
doc: The kind of allocation handle that backs a sparse array mapping.
repr: u32
variants:
  - {name: CU_MEM_HANDLE_TYPE_GENERIC, value: 0}
