# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtexture_flags
doc: How a texture is sampled, in CUDA_TEXTURE_DESC and cuTexRefSetFlags.
kind: flags
repr: u32
variants:
  - {name: CU_TRSF_READ_AS_INTEGER, value: 0x1}
  - {name: CU_TRSF_NORMALIZED_COORDINATES, value: 0x2}
  - {name: CU_TRSF_SRGB, value: 0x10}
  - {name: CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION, value: 0x20}
  - {name: CU_TRSF_SEAMLESS_CUBEMAP, value: 0x40}
