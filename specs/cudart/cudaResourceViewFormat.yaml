# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaResourceViewFormat
doc: The texel format in which a resource view reinterprets an array's bytes.
repr: u32
variants:
  - {name: cudaResViewFormatNone, value: 0x0}
  - {name: cudaResViewFormatUnsignedChar1, value: 0x1}
  - {name: cudaResViewFormatUnsignedChar2, value: 0x2}
  - {name: cudaResViewFormatUnsignedChar4, value: 0x3}
  - {name: cudaResViewFormatSignedChar1, value: 0x4}
  - {name: cudaResViewFormatSignedChar2, value: 0x5}
  - {name: cudaResViewFormatSignedChar4, value: 0x6}
  - {name: cudaResViewFormatUnsignedShort1, value: 0x7}
  - {name: cudaResViewFormatUnsignedShort2, value: 0x8}
  - {name: cudaResViewFormatUnsignedShort4, value: 0x9}
  - {name: cudaResViewFormatSignedShort1, value: 0xA}
  - {name: cudaResViewFormatSignedShort2, value: 0xB}
  - {name: cudaResViewFormatSignedShort4, value: 0xC}
  - {name: cudaResViewFormatUnsignedInt1, value: 0xD}
  - {name: cudaResViewFormatUnsignedInt2, value: 0xE}
  - {name: cudaResViewFormatUnsignedInt4, value: 0xF}
  - {name: cudaResViewFormatSignedInt1, value: 0x10}
  - {name: cudaResViewFormatSignedInt2, value: 0x11}
  - {name: cudaResViewFormatSignedInt4, value: 0x12}
  - {name: cudaResViewFormatHalf1, value: 0x13}
  - {name: cudaResViewFormatHalf2, value: 0x14}
  - {name: cudaResViewFormatHalf4, value: 0x15}
  - {name: cudaResViewFormatFloat1, value: 0x16}
  - {name: cudaResViewFormatFloat2, value: 0x17}
  - {name: cudaResViewFormatFloat4, value: 0x18}
  - {name: cudaResViewFormatUnsignedBlockCompressed1, value: 0x19}
  - {name: cudaResViewFormatUnsignedBlockCompressed2, value: 0x1A}
  - {name: cudaResViewFormatUnsignedBlockCompressed3, value: 0x1B}
  - {name: cudaResViewFormatUnsignedBlockCompressed4, value: 0x1C}
  - {name: cudaResViewFormatSignedBlockCompressed4, value: 0x1D}
  - {name: cudaResViewFormatUnsignedBlockCompressed5, value: 0x1E}
  - {name: cudaResViewFormatSignedBlockCompressed5, value: 0x1F}
  - {name: cudaResViewFormatUnsignedBlockCompressed6H, value: 0x20}
  - {name: cudaResViewFormatSignedBlockCompressed6H, value: 0x21}
  - {name: cudaResViewFormatUnsignedBlockCompressed7, value: 0x22}
