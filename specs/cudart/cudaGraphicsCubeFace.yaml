# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphicsCubeFace
doc: The index of each side of a cube map.
repr: u32
variants:
  - {name: cudaGraphicsCubeFacePositiveX, value: 0x0}
  - {name: cudaGraphicsCubeFaceNegativeX, value: 0x1}
  - {name: cudaGraphicsCubeFacePositiveY, value: 0x2}
  - {name: cudaGraphicsCubeFaceNegativeY, value: 0x3}
  - {name: cudaGraphicsCubeFacePositiveZ, value: 0x4}
  - {name: cudaGraphicsCubeFaceNegativeZ, value: 0x5}
