# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUcomputemode
aliases: [CUcomputemode_enum]
doc: How many processes may hold a context on a device at once.
repr: u32
variants:
  - {name: CU_COMPUTEMODE_DEFAULT, value: 0}
  - {name: CU_COMPUTEMODE_PROHIBITED, value: 2}
  - {name: CU_COMPUTEMODE_EXCLUSIVE_PROCESS, value: 3}
