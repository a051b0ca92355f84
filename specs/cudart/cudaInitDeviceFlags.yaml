# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaInitDeviceFlags
doc: Whether cudaInitDevice applies its device flags argument.
kind: flags
repr: u32
since: "12.0"
variants:
  - {name: cudaInitDeviceFlagsAreValid, value: 0x1}
