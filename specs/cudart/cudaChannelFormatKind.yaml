# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaChannelFormatKind
doc: How the bits of a texel are interpreted, including block-compressed and video layouts.
repr: u32
variants:
  - {name: cudaChannelFormatKindSigned, value: 0}
  - {name: cudaChannelFormatKindUnsigned, value: 1}
  - {name: cudaChannelFormatKindFloat, value: 2}
  - {name: cudaChannelFormatKindNone, value: 3}
  - {name: cudaChannelFormatKindNV12, value: 4}
  - {name: cudaChannelFormatKindUnsignedNormalized8X1, value: 5}
  - {name: cudaChannelFormatKindUnsignedNormalized8X2, value: 6}
  - {name: cudaChannelFormatKindUnsignedNormalized8X4, value: 7}
  - {name: cudaChannelFormatKindUnsignedNormalized16X1, value: 8}
  - {name: cudaChannelFormatKindUnsignedNormalized16X2, value: 9}
  - {name: cudaChannelFormatKindUnsignedNormalized16X4, value: 10}
  - {name: cudaChannelFormatKindSignedNormalized8X1, value: 11}
  - {name: cudaChannelFormatKindSignedNormalized8X2, value: 12}
  - {name: cudaChannelFormatKindSignedNormalized8X4, value: 13}
  - {name: cudaChannelFormatKindSignedNormalized16X1, value: 14}
  - {name: cudaChannelFormatKindSignedNormalized16X2, value: 15}
  - {name: cudaChannelFormatKindSignedNormalized16X4, value: 16}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed1, value: 17}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed1SRGB, value: 18}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed2, value: 19}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed2SRGB, value: 20}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed3, value: 21}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed3SRGB, value: 22}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed4, value: 23}
  - {name: cudaChannelFormatKindSignedBlockCompressed4, value: 24}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed5, value: 25}
  - {name: cudaChannelFormatKindSignedBlockCompressed5, value: 26}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed6H, value: 27}
  - {name: cudaChannelFormatKindSignedBlockCompressed6H, value: 28}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed7, value: 29}
  - {name: cudaChannelFormatKindUnsignedBlockCompressed7SRGB, value: 30}
  - {name: cudaChannelFormatKindUnsignedNormalized1010102, value: 31, since: "12.8"}
  - {name: cudaChannelFormatKindUnsigned8Packed422, value: 32, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned8Packed444, value: 33, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned8SemiPlanar420, value: 34, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned16SemiPlanar420, value: 35, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned8SemiPlanar422, value: 36, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned16SemiPlanar422, value: 37, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned8SemiPlanar444, value: 38, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned16SemiPlanar444, value: 39, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned8Planar420, value: 40, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned16Planar420, value: 41, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned8Planar422, value: 42, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned16Planar422, value: 43, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned8Planar444, value: 44, since: "13.3"}
  - {name: cudaChannelFormatKindUnsigned16Planar444, value: 45, since: "13.3"}
