# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlimit
aliases: [CUlimit_enum]
doc: A per-context size or count for cuCtxGetLimit and cuCtxSetLimit.
repr: u32
variants:
  - {name: CU_LIMIT_STACK_SIZE, value: 0x0}
  - {name: CU_LIMIT_PRINTF_FIFO_SIZE, value: 0x1}
  - {name: CU_LIMIT_MALLOC_HEAP_SIZE, value: 0x2}
  - {name: CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH, value: 0x3}
  - {name: CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT, value: 0x4}
  - {name: CU_LIMIT_MAX_L2_FETCH_GRANULARITY, value: 0x5}
  - {name: CU_LIMIT_PERSISTING_L2_CACHE_SIZE, value: 0x6}
  - {name: CU_LIMIT_SHMEM_SIZE, value: 0x7, since: "12.5"}
  - {name: CU_LIMIT_CIG_ENABLED, value: 0x8, since: "12.5"}
  - {name: CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED, value: 0x9, since: "12.5"}
  - {name: CU_LIMIT_PER_BLOCK_MEMORY_SIZE, value: 0xA, since: "13.4"}
  - {name: CU_LIMIT_MAX, value: 0xB, role: sentinel, was: [{before: "12.5", value: 0x7}, {before: "13.4", value: 0xA}]}
