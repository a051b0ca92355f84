# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceFpAtomicCapabilitiesExt
c_name: cl_device_fp_atomic_capabilities_ext
doc: The atomic operations that a device offers on one floating-point width, in global and local memory.
repr: u64
kind: flags
variants:
  - {name: GlobalFpAtomicLoadStore, c_name: CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT, value: 0x1, extension: cl_ext_float_atomics}
  - {name: GlobalFpAtomicAdd, c_name: CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT, value: 0x2, extension: cl_ext_float_atomics}
  - {name: GlobalFpAtomicMinMax, c_name: CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT, value: 0x4, extension: cl_ext_float_atomics}
  - {name: LocalFpAtomicLoadStore, c_name: CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT, value: 0x10000, extension: cl_ext_float_atomics}
  - {name: LocalFpAtomicAdd, c_name: CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT, value: 0x20000, extension: cl_ext_float_atomics}
  - {name: LocalFpAtomicMinMax, c_name: CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT, value: 0x40000, extension: cl_ext_float_atomics}
