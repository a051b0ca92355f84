# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSurfaceType
doc: The dimensions and layering of a surface.
repr: u32
variants:
  - {name: cudaSurfaceType1D, value: 0x1}
  - {name: cudaSurfaceType2D, value: 0x2}
  - {name: cudaSurfaceType3D, value: 0x3}
  - {name: cudaSurfaceTypeCubemap, value: 0xC}
  - {name: cudaSurfaceType1DLayered, value: 0xF1}
  - {name: cudaSurfaceType2DLayered, value: 0xF2}
  - {name: cudaSurfaceTypeCubemapLayered, value: 0xFC}
