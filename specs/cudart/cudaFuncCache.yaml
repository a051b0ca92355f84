# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaFuncCache
doc: The preferred split of on-chip memory between L1 cache and shared memory.
repr: u32
variants:
  - {name: cudaFuncCachePreferNone, value: 0}
  - {name: cudaFuncCachePreferShared, value: 1}
  - {name: cudaFuncCachePreferL1, value: 2}
  - {name: cudaFuncCachePreferEqual, value: 3}
