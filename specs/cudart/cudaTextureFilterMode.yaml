# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaTextureFilterMode
doc: Whether a texture fetch takes the nearest texel or blends its neighbours.
repr: u32
variants:
  - {name: cudaFilterModePoint, value: 0}
  - {name: cudaFilterModeLinear, value: 1}
