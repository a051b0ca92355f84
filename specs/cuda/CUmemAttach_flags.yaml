# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemAttach_flags
aliases: [CUmemAttach_flags_enum]
doc: Which streams may touch a managed allocation.
kind: flags
repr: u32
variants:
  - {name: CU_MEM_ATTACH_GLOBAL, value: 0x1}
  - {name: CU_MEM_ATTACH_HOST, value: 0x2}
  - {name: CU_MEM_ATTACH_SINGLE, value: 0x4}
