# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphicsRegisterFlags
doc: How CUDA will use a graphics resource, declared when registering it.
kind: flags
repr: u32
variants:
  - {name: cudaGraphicsRegisterFlagsNone, value: 0x0}
  - {name: cudaGraphicsRegisterFlagsReadOnly, value: 0x1}
  - {name: cudaGraphicsRegisterFlagsWriteDiscard, value: 0x2}
  - {name: cudaGraphicsRegisterFlagsSurfaceLoadStore, value: 0x4}
  - {name: cudaGraphicsRegisterFlagsTextureGather, value: 0x8}
