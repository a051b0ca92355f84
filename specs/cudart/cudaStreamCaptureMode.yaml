# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaStreamCaptureMode
doc: Which threads are barred from unsafe calls while a stream is being captured.
repr: u32
variants:
  - {name: cudaStreamCaptureModeGlobal, value: 0}
  - {name: cudaStreamCaptureModeThreadLocal, value: 1}
  - {name: cudaStreamCaptureModeRelaxed, value: 2}
