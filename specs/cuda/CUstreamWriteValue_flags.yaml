# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamWriteValue_flags
aliases: [CUstreamWriteValue_flags_enum]
doc: Whether a stream's write of a memory word is preceded by a memory barrier.
kind: flags
repr: u32
variants:
  - {name: CU_STREAM_WRITE_VALUE_DEFAULT, value: 0x0}
  - {name: CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER, value: 0x1}
