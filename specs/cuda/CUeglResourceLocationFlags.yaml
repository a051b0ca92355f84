# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUeglResourceLocationFlags
aliases: [CUeglResourceLocationFlags_enum]
doc: Whether an EGL stream's consumer wants frames in system or video memory.
repr: u32
variants:
  - {name: CU_EGL_RESOURCE_LOCATION_SYSMEM, value: 0x0}
  - {name: CU_EGL_RESOURCE_LOCATION_VIDMEM, value: 0x1}
