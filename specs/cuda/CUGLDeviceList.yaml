# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUGLDeviceList
aliases: [CUGLDeviceList_enum]
doc: Which of the GPUs behind an OpenGL context to list.
repr: u32
variants:
  - {name: CU_GL_DEVICE_LIST_ALL, value: 0x1}
  - {name: CU_GL_DEVICE_LIST_CURRENT_FRAME, value: 0x2}
  - {name: CU_GL_DEVICE_LIST_NEXT_FRAME, value: 0x3}
