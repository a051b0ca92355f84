# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUfilter_mode
aliases: [CUfilter_mode_enum]
doc: Whether a texture fetch takes the nearest texel or blends its neighbours.
repr: u32
variants:
  - {name: CU_TR_FILTER_MODE_POINT, value: 0}
  - {name: CU_TR_FILTER_MODE_LINEAR, value: 1}
