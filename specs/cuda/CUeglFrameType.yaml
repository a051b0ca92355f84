# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUeglFrameType
aliases: [CUeglFrameType_enum]
doc: Whether an EGL frame's planes are CUDA arrays or pitched pointers.
repr: u32
variants:
  - {name: CU_EGL_FRAME_TYPE_ARRAY, value: 0}
  - {name: CU_EGL_FRAME_TYPE_PITCH, value: 1}
