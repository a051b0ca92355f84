# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaCooperativeLaunchMultiDeviceFlags
doc: Which waits between streams a cooperative launch on several GPUs leaves out.
kind: flags
repr: u32
removed: "13.0"
variants:
  - {name: cudaCooperativeLaunchMultiDeviceNoPreSync, value: 0x1}
  - {name: cudaCooperativeLaunchMultiDeviceNoPostSync, value: 0x2}
