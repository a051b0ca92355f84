# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaPeerAccessFlags
doc: The reserved flags argument of cudaDeviceEnablePeerAccess.
kind: flags
repr: u32
variants:
  - {name: cudaPeerAccessDefault, value: 0x0}
