# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSurfaceBoundaryMode
doc: What a surface read or write does outside the surface.
repr: u32
variants:
  - {name: cudaBoundaryModeZero, value: 0}
  - {name: cudaBoundaryModeClamp, value: 1}
  - {name: cudaBoundaryModeTrap, value: 2}
