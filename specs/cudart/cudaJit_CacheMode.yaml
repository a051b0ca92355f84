# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaJit_CacheMode
doc: The cache level through which JIT-compiled code loads global memory.
repr: u32
since: "12.8"
variants:
  - {name: cudaJitCacheOptionNone, value: 0}
  - {name: cudaJitCacheOptionCG, value: 1}
  - {name: cudaJitCacheOptionCA, value: 2}
