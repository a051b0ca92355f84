# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemcpyFlags
aliases: [CUmemcpyFlags_enum]
doc: Scheduling hints for the copies of a batch.
kind: flags
repr: u32
since: "12.8"
variants:
  - {name: CU_MEMCPY_FLAG_DEFAULT, value: 0x0}
  - {name: CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE, value: 0x1}
