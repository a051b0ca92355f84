# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceKernelClockCapabilitiesKhr
c_name: cl_device_kernel_clock_capabilities_khr
doc: The sets of work-items within which readings of a kernel's clock can be compared.
repr: u64
kind: flags
variants:
  - {name: Device, c_name: CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR, value: 0x1, extension: cl_khr_kernel_clock}
  - {name: WorkGroup, c_name: CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR, value: 0x2, extension: cl_khr_kernel_clock}
  - {name: SubGroup, c_name: CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR, value: 0x4, extension: cl_khr_kernel_clock}
