# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamWaitValue_flags
aliases: [CUstreamWaitValue_flags_enum]
doc: The comparison that releases a stream waiting on a memory word, plus a bit to flush remote writes.
kind: flags
repr: u32
variants:
  - {name: CU_STREAM_WAIT_VALUE_GEQ, value: 0x0}
  - {name: CU_STREAM_WAIT_VALUE_EQ, value: 0x1}
  - {name: CU_STREAM_WAIT_VALUE_AND, value: 0x2}
  - {name: CU_STREAM_WAIT_VALUE_NOR, value: 0x3}
  - {name: CU_STREAM_WAIT_VALUE_FLUSH, value: 0x40000000}
