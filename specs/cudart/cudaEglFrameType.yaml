# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEglFrameType
aliases: [cudaEglFrameType_enum]
doc: Whether an EGL frame's planes are CUDA arrays or pitched pointers.
repr: u32
variants:
  - {name: cudaEglFrameTypeArray, value: 0}
  - {name: cudaEglFrameTypePitch, value: 1}
