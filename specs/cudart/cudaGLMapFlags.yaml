# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGLMapFlags
doc: How CUDA will use an OpenGL buffer mapped through the legacy interop calls.
repr: u32
variants:
  - {name: cudaGLMapFlagsNone, value: 0x0}
  - {name: cudaGLMapFlagsReadOnly, value: 0x1}
  - {name: cudaGLMapFlagsWriteDiscard, value: 0x2}
