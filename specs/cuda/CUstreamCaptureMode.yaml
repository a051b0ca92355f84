# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamCaptureMode
aliases: [CUstreamCaptureMode_enum]
doc: Which threads are barred from unsafe calls while a stream is being captured.
repr: u32
variants:
  - {name: CU_STREAM_CAPTURE_MODE_GLOBAL, value: 0}
  - {name: CU_STREAM_CAPTURE_MODE_THREAD_LOCAL, value: 1}
  - {name: CU_STREAM_CAPTURE_MODE_RELAXED, value: 2}
