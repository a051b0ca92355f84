# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUfunc_cache
aliases: [CUfunc_cache_enum]
doc: The preferred split of on-chip memory between L1 cache and shared memory.
repr: u32
variants:
  - {name: CU_FUNC_CACHE_PREFER_NONE, value: 0x0}
  - {name: CU_FUNC_CACHE_PREFER_SHARED, value: 0x1}
  - {name: CU_FUNC_CACHE_PREFER_L1, value: 0x2}
  - {name: CU_FUNC_CACHE_PREFER_EQUAL, value: 0x3}
