# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaLimit
doc: A per-device size or count for cudaDeviceGetLimit and cudaDeviceSetLimit.
repr: u32
variants:
  - {name: cudaLimitStackSize, value: 0x0}
  - {name: cudaLimitPrintfFifoSize, value: 0x1}
  - {name: cudaLimitMallocHeapSize, value: 0x2}
  - {name: cudaLimitDevRuntimeSyncDepth, value: 0x3}
  - {name: cudaLimitDevRuntimePendingLaunchCount, value: 0x4}
  - {name: cudaLimitMaxL2FetchGranularity, value: 0x5}
  - {name: cudaLimitPersistingL2CacheSize, value: 0x6}
  - {name: cudaLimitPerBlockMemorySize, value: 0xA, since: "13.4"}
