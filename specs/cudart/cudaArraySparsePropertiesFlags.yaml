# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaArraySparsePropertiesFlags
doc: Whether the layers of a sparse array share one mip tail.
kind: flags
repr: u32
variants:
  - {name: cudaArraySparsePropertiesSingleMipTail, value: 0x1}
