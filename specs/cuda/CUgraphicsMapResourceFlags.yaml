# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphicsMapResourceFlags
aliases: [CUgraphicsMapResourceFlags_enum]
doc: Whether CUDA will read, overwrite or do both to a mapped graphics resource.
repr: u32
variants:
  - {name: CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE, value: 0x0}
  - {name: CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY, value: 0x1}
  - {name: CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD, value: 0x2}
