# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemPoolCreateUsage_flags
doc: Special purposes that a pool's memory must be fit for.
kind: flags
repr: u32
since: "12.8"
variants:
  - {name: CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS, value: 0x2}
