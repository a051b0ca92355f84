# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGLDeviceList
doc: Which of the GPUs behind an OpenGL context to list.
repr: u32
variants:
  - {name: cudaGLDeviceListAll, value: 1}
  - {name: cudaGLDeviceListCurrentFrame, value: 2}
  - {name: cudaGLDeviceListNextFrame, value: 3}
