# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceType
c_name: cl_device_type
doc: The class of hardware behind a device; as a filter for clGetDeviceIDs, several can be combined.
repr: u64
kind: flags
since: "1.0"
variants:
  - {name: Default, c_name: CL_DEVICE_TYPE_DEFAULT, value: 0x1, doc: "The device that the platform would pick by itself, whatever its hardware."}
  - {name: Cpu, c_name: CL_DEVICE_TYPE_CPU, value: 0x2}
  - {name: Gpu, c_name: CL_DEVICE_TYPE_GPU, value: 0x4}
  - {name: Accelerator, c_name: CL_DEVICE_TYPE_ACCELERATOR, value: 0x8}
  - {name: Custom, c_name: CL_DEVICE_TYPE_CUSTOM, value: 0x10, since: "1.2", doc: "Fixed-function hardware that does not run OpenCL C."}
  - {name: All, c_name: CL_DEVICE_TYPE_ALL, value: 0xFFFFFFFF, role: mask, doc: "A filter for clGetDeviceIDs, never a device's own type. It has 32 bits set, though the type has 64."}
