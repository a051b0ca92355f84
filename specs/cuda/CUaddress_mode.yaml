# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUaddress_mode
aliases: [CUaddress_mode_enum]
doc: What a texture fetch returns for coordinates outside the texture.
repr: u32
variants:
  - {name: CU_TR_ADDRESS_MODE_WRAP, value: 0}
  - {name: CU_TR_ADDRESS_MODE_CLAMP, value: 1}
  - {name: CU_TR_ADDRESS_MODE_MIRROR, value: 2}
  - {name: CU_TR_ADDRESS_MODE_BORDER, value: 3}
