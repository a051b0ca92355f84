# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUjit_cacheMode
aliases: [CUjit_cacheMode_enum]
doc: The cache level through which JIT-compiled code loads global memory.
repr: u32
variants:
  - {name: CU_JIT_CACHE_OPTION_NONE, value: 0}
  - {name: CU_JIT_CACHE_OPTION_CG, value: 1}
  - {name: CU_JIT_CACHE_OPTION_CA, value: 2}
