# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamBatchMemOpType
aliases: [CUstreamBatchMemOpType_enum]
doc: What one entry of a cuStreamBatchMemOp array does.
repr: u32
variants:
  - {name: CU_STREAM_MEM_OP_WAIT_VALUE_32, value: 1}
  - {name: CU_STREAM_MEM_OP_WRITE_VALUE_32, value: 2}
  - {name: CU_STREAM_MEM_OP_WAIT_VALUE_64, value: 4}
  - {name: CU_STREAM_MEM_OP_WRITE_VALUE_64, value: 5}
  - {name: CU_STREAM_MEM_OP_BARRIER, value: 6}
  - {name: CU_STREAM_MEM_OP_ATOMIC_REDUCTION, value: 8, since: "13.1"}
  - {name: CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES, value: 3}
