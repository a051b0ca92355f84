# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUjit_fallback
aliases: [CUjit_fallback_enum]
doc: What to load when a fat binary has no exact match for the device.
repr: u32
variants:
  - {name: CU_PREFER_PTX, value: 0}
  - {name: CU_PREFER_BINARY, value: 1}
