# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamAtomicReductionDataType
aliases: [CUstreamAtomicReductionDataType_enum]
doc: The integer type on which a stream's atomic reduction works.
repr: u32
since: "13.1"
variants:
  - {name: CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32, value: 14}
  - {name: CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64, value: 22}
