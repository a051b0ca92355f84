# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaArrayFlags
doc: The shape and permitted uses of an array from cudaMallocArray or cudaMalloc3DArray.
kind: flags
repr: u32
variants:
  - {name: cudaArrayDefault, value: 0x0}
  - {name: cudaArrayLayered, value: 0x1}
  - {name: cudaArraySurfaceLoadStore, value: 0x2}
  - {name: cudaArrayCubemap, value: 0x4}
  - {name: cudaArrayTextureGather, value: 0x8}
  - {name: cudaArrayColorAttachment, value: 0x20}
  - {name: cudaArraySparse, value: 0x40}
  - {name: cudaArrayDeferredMapping, value: 0x80}
