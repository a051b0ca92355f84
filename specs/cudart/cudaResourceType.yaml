# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaResourceType
doc: The kind of memory behind a texture or surface object.
repr: u32
variants:
  - {name: cudaResourceTypeArray, value: 0x0}
  - {name: cudaResourceTypeMipmappedArray, value: 0x1}
  - {name: cudaResourceTypeLinear, value: 0x2}
  - {name: cudaResourceTypePitch2D, value: 0x3}
