# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaJitOption
doc: A key in the compiler option arrays given to cudaLibraryLoadData.
repr: u32
since: "12.8"
variants:
  - {name: cudaJitMaxRegisters, value: 0}
  - {name: cudaJitThreadsPerBlock, value: 1}
  - {name: cudaJitWallTime, value: 2}
  - {name: cudaJitInfoLogBuffer, value: 3}
  - {name: cudaJitInfoLogBufferSizeBytes, value: 4}
  - {name: cudaJitErrorLogBuffer, value: 5}
  - {name: cudaJitErrorLogBufferSizeBytes, value: 6}
  - {name: cudaJitOptimizationLevel, value: 7}
  - {name: cudaJitFallbackStrategy, value: 10}
  - {name: cudaJitGenerateDebugInfo, value: 11}
  - {name: cudaJitLogVerbose, value: 12}
  - {name: cudaJitGenerateLineInfo, value: 13}
  - {name: cudaJitCacheMode, value: 14}
  - {name: cudaJitPositionIndependentCode, value: 30}
  - {name: cudaJitMinCtaPerSm, value: 31}
  - {name: cudaJitMaxThreadsPerBlock, value: 32}
  - {name: cudaJitOverrideDirectiveValues, value: 33}
