# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamCaptureStatus
aliases: [CUstreamCaptureStatus_enum]
doc: Whether a stream is recording into a graph, and whether that recording is still usable.
repr: u32
variants:
  - {name: CU_STREAM_CAPTURE_STATUS_NONE, value: 0}
  - {name: CU_STREAM_CAPTURE_STATUS_ACTIVE, value: 1}
  - {name: CU_STREAM_CAPTURE_STATUS_INVALIDATED, value: 2}
