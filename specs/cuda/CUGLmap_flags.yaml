# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUGLmap_flags
aliases: [CUGLmap_flags_enum]
doc: How CUDA will use an OpenGL buffer mapped through the legacy interop calls.
repr: u32
variants:
  - {name: CU_GL_MAP_RESOURCE_FLAGS_NONE, value: 0x0}
  - {name: CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY, value: 0x1}
  - {name: CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD, value: 0x2}
