# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUarray_cubemap_face
aliases: [CUarray_cubemap_face_enum]
doc: The index of each side of a cube map.
repr: u32
variants:
  - {name: CU_CUBEMAP_FACE_POSITIVE_X, value: 0x0}
  - {name: CU_CUBEMAP_FACE_NEGATIVE_X, value: 0x1}
  - {name: CU_CUBEMAP_FACE_POSITIVE_Y, value: 0x2}
  - {name: CU_CUBEMAP_FACE_NEGATIVE_Y, value: 0x3}
  - {name: CU_CUBEMAP_FACE_POSITIVE_Z, value: 0x4}
  - {name: CU_CUBEMAP_FACE_NEGATIVE_Z, value: 0x5}
