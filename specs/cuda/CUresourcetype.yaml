# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUresourcetype
aliases: [CUresourcetype_enum]
doc: The kind of memory behind a texture or surface object.
repr: u32
traits: [Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord]
variants:
  - {name: CU_RESOURCE_TYPE_ARRAY, value: 0}
  - {name: CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, value: 1}
  - {name: CU_RESOURCE_TYPE_LINEAR, value: 2}
  - {name: CU_RESOURCE_TYPE_PITCH2D, value: 3}
