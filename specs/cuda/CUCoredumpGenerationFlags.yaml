# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUCoredumpGenerationFlags
doc: What a GPU core dump leaves out, and how it is produced.
kind: flags
repr: u32
since: "12.5"
variants:
  - {name: CU_COREDUMP_DEFAULT_FLAGS, value: 0x0}
  - {name: CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES, value: 0x1}
  - {name: CU_COREDUMP_SKIP_GLOBAL_MEMORY, value: 0x2}
  - {name: CU_COREDUMP_SKIP_SHARED_MEMORY, value: 0x4}
  - {name: CU_COREDUMP_SKIP_LOCAL_MEMORY, value: 0x8}
  - {name: CU_COREDUMP_SKIP_ABORT, value: 0x10}
  - {name: CU_COREDUMP_SKIP_CONSTBANK_MEMORY, value: 0x20, since: "12.6"}
  - {name: CU_COREDUMP_GZIP_COMPRESS, value: 0x40, since: "13.1"}
  - {name: CU_COREDUMP_FAULTED_CONTEXTS_ONLY, value: 0x80, since: "13.3"}
  - {name: CU_COREDUMP_SKIP_TENSOR_MEMORY, value: 0x100, since: "13.5"}
  - {name: CU_COREDUMP_NO_ERRBAR_AT_EXIT, value: 0x40000000, since: "13.3"}
  - {name: CU_COREDUMP_LOG_ONLY, value: 0x80000000, since: "13.3"}
  - {name: CU_COREDUMP_LIGHTWEIGHT_FLAGS, value: 0x12F, role: mask, was: [{before: "12.6", value: 0xF}, {before: "13.5", value: 0x2F}]}
