# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaTextureType
doc: The dimensions and layering of a texture.
repr: u32
variants:
  - {name: cudaTextureType1D, value: 0x1}
  - {name: cudaTextureType2D, value: 0x2}
  - {name: cudaTextureType3D, value: 0x3}
  - {name: cudaTextureTypeCubemap, value: 0xC}
  - {name: cudaTextureType1DLayered, value: 0xF1}
  - {name: cudaTextureType2DLayered, value: 0xF2}
  - {name: cudaTextureTypeCubemapLayered, value: 0xFC}
