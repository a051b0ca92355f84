# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEglResourceLocationFlags
aliases: [cudaEglResourceLocationFlags_enum]
doc: Whether an EGL stream's consumer wants frames in system or video memory.
repr: u32
variants:
  - {name: cudaEglResourceLocationSysmem, value: 0x0}
  - {name: cudaEglResourceLocationVidmem, value: 0x1}
