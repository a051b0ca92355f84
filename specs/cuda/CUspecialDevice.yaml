# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUspecialDevice
doc: Device numbers that stand for the host or for no device at all.
repr: i32
variants:
  - {name: CU_DEVICE_CPU, value: -1}
  - {name: CU_DEVICE_INVALID, value: -2}
