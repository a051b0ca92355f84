# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSpecialDevice
doc: Device numbers that stand for the host or for no device at all.
repr: i32
variants:
  - {name: cudaCpuDeviceId, value: -1}
  - {name: cudaInvalidDeviceId, value: -2}
