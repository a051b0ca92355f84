# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceTerminateCapabilityKhr
c_name: cl_device_terminate_capability_khr
doc: Whether pending work on a device can be abandoned with clTerminateContextKHR.
repr: u64
kind: flags
variants:
  - {name: Context, c_name: CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR, value: 0x1, extension: cl_khr_terminate_context}
