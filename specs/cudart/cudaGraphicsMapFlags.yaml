# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphicsMapFlags
doc: Whether CUDA will read, overwrite or do both to a mapped graphics resource.
repr: u32
variants:
  - {name: cudaGraphicsMapFlagsNone, value: 0x0}
  - {name: cudaGraphicsMapFlagsReadOnly, value: 0x1}
  - {name: cudaGraphicsMapFlagsWriteDiscard, value: 0x2}
