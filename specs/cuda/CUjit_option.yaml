# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUjit_option
aliases: [CUjit_option_enum]
doc: A key in the option arrays given to the driver's PTX compiler and linker.
repr: u32
variants:
  - {name: CU_JIT_MAX_REGISTERS, value: 0}
  - {name: CU_JIT_THREADS_PER_BLOCK, value: 1}
  - {name: CU_JIT_WALL_TIME, value: 2}
  - {name: CU_JIT_INFO_LOG_BUFFER, value: 3}
  - {name: CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES, value: 4}
  - {name: CU_JIT_ERROR_LOG_BUFFER, value: 5}
  - {name: CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, value: 6}
  - {name: CU_JIT_OPTIMIZATION_LEVEL, value: 7}
  - {name: CU_JIT_TARGET_FROM_CUCONTEXT, value: 8}
  - {name: CU_JIT_TARGET, value: 9}
  - {name: CU_JIT_FALLBACK_STRATEGY, value: 10}
  - {name: CU_JIT_GENERATE_DEBUG_INFO, value: 11}
  - {name: CU_JIT_LOG_VERBOSE, value: 12}
  - {name: CU_JIT_GENERATE_LINE_INFO, value: 13}
  - {name: CU_JIT_CACHE_MODE, value: 14}
  - {name: CU_JIT_NEW_SM3X_OPT, value: 15}
  - {name: CU_JIT_FAST_COMPILE, value: 16}
  - {name: CU_JIT_GLOBAL_SYMBOL_NAMES, value: 17}
  - {name: CU_JIT_GLOBAL_SYMBOL_ADDRESSES, value: 18}
  - {name: CU_JIT_GLOBAL_SYMBOL_COUNT, value: 19}
  - {name: CU_JIT_LTO, value: 20}
  - {name: CU_JIT_FTZ, value: 21}
  - {name: CU_JIT_PREC_DIV, value: 22}
  - {name: CU_JIT_PREC_SQRT, value: 23}
  - {name: CU_JIT_FMA, value: 24}
  - {name: CU_JIT_REFERENCED_KERNEL_NAMES, value: 25}
  - {name: CU_JIT_REFERENCED_KERNEL_COUNT, value: 26}
  - {name: CU_JIT_REFERENCED_VARIABLE_NAMES, value: 27}
  - {name: CU_JIT_REFERENCED_VARIABLE_COUNT, value: 28}
  - {name: CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES, value: 29}
  - {name: CU_JIT_POSITION_INDEPENDENT_CODE, value: 30, since: "12.0"}
  - {name: CU_JIT_MIN_CTA_PER_SM, value: 31, since: "12.3"}
  - {name: CU_JIT_MAX_THREADS_PER_BLOCK, value: 32, since: "12.4"}
  - {name: CU_JIT_OVERRIDE_DIRECTIVE_VALUES, value: 33, since: "12.4"}
  - {name: CU_JIT_SPLIT_COMPILE, value: 34, since: "13.0"}
  - {name: CU_JIT_BINARY_LOADER_THREAD_COUNT, value: 35, since: "13.1"}
  - {name: CU_JIT_NUM_OPTIONS, value: 36, role: sentinel, was: [{before: "12.0", value: 30}, {before: "12.3", value: 31}, {before: "12.4", value: 32}, {before: "13.0", value: 34}, {before: "13.1", value: 35}]}
