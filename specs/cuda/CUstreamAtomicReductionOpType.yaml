# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamAtomicReductionOpType
aliases: [CUstreamAtomicReductionOpType_enum]
doc: How a stream's atomic reduction combines its operand with memory.
repr: u32
since: "13.1"
variants:
  - {name: CU_STREAM_ATOMIC_REDUCTION_OP_OR, value: 6}
  - {name: CU_STREAM_ATOMIC_REDUCTION_OP_AND, value: 5}
  - {name: CU_STREAM_ATOMIC_REDUCTION_OP_ADD, value: 0}
