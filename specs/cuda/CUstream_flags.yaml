# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstream_flags
aliases: [CUstream_flags_enum]
doc: Whether a new stream waits for work in the legacy default stream.
kind: flags
repr: u32
variants:
  - {name: CU_STREAM_DEFAULT, value: 0x0}
  - {name: CU_STREAM_NON_BLOCKING, value: 0x1}
