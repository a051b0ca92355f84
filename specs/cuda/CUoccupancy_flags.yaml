# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUoccupancy_flags
aliases: [CUoccupancy_flags_enum]
doc: Whether an occupancy estimate may assume that global caching is switched off to fit a block.
kind: flags
repr: u32
variants:
  - {name: CU_OCCUPANCY_DEFAULT, value: 0x0}
  - {name: CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE, value: 0x1}
