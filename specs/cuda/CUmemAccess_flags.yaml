# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemAccess_flags
aliases: [CUmemAccess_flags_enum]
doc: The protection that one device has on a mapped range or a pool.
repr: u32
variants:
  - {name: CU_MEM_ACCESS_FLAGS_PROT_NONE, value: 0x0}
  - {name: CU_MEM_ACCESS_FLAGS_PROT_READ, value: 0x1}
  - {name: CU_MEM_ACCESS_FLAGS_PROT_READWRITE, value: 0x3}
  - {name: CU_MEM_ACCESS_FLAGS_PROT_MAX, value: 0x7FFFFFFF, role: sentinel}
