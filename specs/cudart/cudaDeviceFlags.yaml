# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDeviceFlags
doc: How host threads wait for a device and which features it starts with, for cudaSetDeviceFlags.
kind: flags
repr: u32
variants:
  - {name: cudaDeviceScheduleAuto, value: 0x0}
  - {name: cudaDeviceScheduleSpin, value: 0x1}
  - {name: cudaDeviceScheduleYield, value: 0x2}
  - {name: cudaDeviceScheduleBlockingSync, value: 0x4}
  - {name: cudaDeviceBlockingSync, alias_of: cudaDeviceScheduleBlockingSync}
  - {name: cudaDeviceScheduleMask, value: 0x7, role: mask}
  - {name: cudaDeviceMapHost, value: 0x8}
  - {name: cudaDeviceLmemResizeToMax, value: 0x10}
  - {name: cudaDeviceSyncMemops, value: 0x80, since: "12.1"}
  - {name: cudaDeviceMask, value: 0xFF, role: mask, was: [{before: "12.1", value: 0x1F}]}
