# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamUpdateCaptureDependencies_flags
aliases: [CUstreamUpdateCaptureDependencies_flags_enum]
doc: Whether nodes extend or replace the dependencies of a capturing stream.
repr: u32
variants:
  - {name: CU_STREAM_ADD_CAPTURE_DEPENDENCIES, value: 0x0}
  - {name: CU_STREAM_SET_CAPTURE_DEPENDENCIES, value: 0x1}
