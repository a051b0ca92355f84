# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaTextureReadMode
doc: Whether a texture fetch gives integer texels as stored or scaled to a unit range.
repr: u32
traits: [Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord]
variants:
  - {name: cudaReadModeElementType, value: 0}
  - {name: cudaReadModeNormalizedFloat, value: 1}
