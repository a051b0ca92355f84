# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUshared_carveout
aliases: [CUshared_carveout_enum]
doc: Named points on the percentage of on-chip memory to use as shared memory.
repr: i32
variants:
  - {name: CU_SHAREDMEM_CARVEOUT_DEFAULT, value: -1}
  - {name: CU_SHAREDMEM_CARVEOUT_MAX_SHARED, value: 100}
  - {name: CU_SHAREDMEM_CARVEOUT_MAX_L1, value: 0}
