# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceExecCapabilities
c_name: cl_device_exec_capabilities
doc: Whether a device runs host functions as well as OpenCL kernels.
repr: u64
kind: flags
since: "1.0"
variants:
  - {name: Kernel, c_name: CL_EXEC_KERNEL, value: 0x1}
  - {name: NativeKernel, c_name: CL_EXEC_NATIVE_KERNEL, value: 0x2}
