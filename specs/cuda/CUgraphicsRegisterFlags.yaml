# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphicsRegisterFlags
aliases: [CUgraphicsRegisterFlags_enum]
doc: How CUDA will use a graphics resource, declared when registering it.
kind: flags
repr: u32
variants:
  - {name: CU_GRAPHICS_REGISTER_FLAGS_NONE, value: 0x0}
  - {name: CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY, value: 0x1}
  - {name: CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD, value: 0x2}
  - {name: CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST, value: 0x4}
  - {name: CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER, value: 0x8}
