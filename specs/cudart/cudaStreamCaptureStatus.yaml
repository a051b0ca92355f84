# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaStreamCaptureStatus
doc: Whether a stream is recording into a graph, and whether that recording is still usable.
repr: u32
variants:
  - {name: cudaStreamCaptureStatusNone, value: 0}
  - {name: cudaStreamCaptureStatusActive, value: 1}
  - {name: cudaStreamCaptureStatusInvalidated, value: 2}
