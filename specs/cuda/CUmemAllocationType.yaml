# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemAllocationType
aliases: [CUmemAllocationType_enum]
doc: Whether memory from cuMemCreate or a pool stays in place or may migrate.
repr: u32
variants:
  - {name: CU_MEM_ALLOCATION_TYPE_INVALID, value: 0x0}
  - {name: CU_MEM_ALLOCATION_TYPE_PINNED, value: 0x1}
  - {name: CU_MEM_ALLOCATION_TYPE_MANAGED, value: 0x2, since: "13.0"}
  - {name: CU_MEM_ALLOCATION_TYPE_MAX, value: 0x7FFFFFFF, role: sentinel}
