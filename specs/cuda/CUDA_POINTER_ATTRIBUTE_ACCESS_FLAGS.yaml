# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS
aliases: [CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum]
doc: The access that the current device has to the memory behind a pointer.
repr: u32
variants:
  - {name: CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE, value: 0x0}
  - {name: CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ, value: 0x1}
  - {name: CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE, value: 0x3}
