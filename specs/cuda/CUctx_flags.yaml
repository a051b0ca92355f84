# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUctx_flags
aliases: [CUctx_flags_enum]
doc: How a context's host threads wait for the GPU, and which features it is created with.
kind: flags
repr: u32
variants:
  - {name: CU_CTX_SCHED_AUTO, value: 0x0}
  - {name: CU_CTX_SCHED_SPIN, value: 0x1}
  - {name: CU_CTX_SCHED_YIELD, value: 0x2}
  - {name: CU_CTX_SCHED_BLOCKING_SYNC, value: 0x4}
  - {name: CU_CTX_BLOCKING_SYNC, alias_of: CU_CTX_SCHED_BLOCKING_SYNC}
  - {name: CU_CTX_SCHED_MASK, value: 0x7, role: mask}
  - {name: CU_CTX_MAP_HOST, value: 0x8}
  - {name: CU_CTX_LMEM_RESIZE_TO_MAX, value: 0x10}
  - {name: CU_CTX_COREDUMP_ENABLE, value: 0x20, since: "12.1"}
  - {name: CU_CTX_USER_COREDUMP_ENABLE, value: 0x40, since: "12.1"}
  - {name: CU_CTX_SYNC_MEMOPS, value: 0x80, since: "12.1"}
  - {name: CU_CTX_FLAGS_MASK, value: 0xFF, role: mask, was: [{before: "12.1", value: 0x1F}]}
