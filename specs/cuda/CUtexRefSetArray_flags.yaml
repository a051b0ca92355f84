# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtexRefSetArray_flags
doc: Whether cuTexRefSetArray takes the texel format from the array.
kind: flags
repr: u32
variants:
  - {name: CU_TRSA_OVERRIDE_FORMAT, value: 0x1}
