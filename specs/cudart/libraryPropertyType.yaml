# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: libraryPropertyType
aliases: [libraryPropertyType_t]
doc: The part of a CUDA library's version number to ask for.
repr: u32
variants:
  - {name: MAJOR_VERSION, value: 0}
  - {name: MINOR_VERSION, value: 1}
  - {name: PATCH_LEVEL, value: 2}
