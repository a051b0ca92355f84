# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtensorMapIm2ColWideMode
aliases: [CUtensorMapIm2ColWideMode_enum]
doc: How many pixels a wide im2col tensor copy loads along the width.
repr: u32
since: "12.8"
variants:
  - {name: CU_TENSOR_MAP_IM2COL_WIDE_MODE_W, value: 0}
  - {name: CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128, value: 1}
