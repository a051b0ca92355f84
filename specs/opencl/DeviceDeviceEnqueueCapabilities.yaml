# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceDeviceEnqueueCapabilities
c_name: cl_device_device_enqueue_capabilities
doc: How far a device supports kernels that launch other kernels.
repr: u64
kind: flags
since: "3.0"
variants:
  - {name: Supported, c_name: CL_DEVICE_QUEUE_SUPPORTED, value: 0x1}
  - {name: ReplaceableDefault, c_name: CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT, value: 0x2}
