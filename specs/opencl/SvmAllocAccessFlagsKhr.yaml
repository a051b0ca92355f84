# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SvmAllocAccessFlagsKhr
c_name: cl_svm_alloc_access_flags_khr
doc: Reads and writes that the host or device promises not to make to a shared allocation.
repr: u64
kind: flags
variants:
  - {name: HostNoread, c_name: CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR, value: 0x1, extension: cl_khr_unified_svm}
  - {name: HostNowrite, c_name: CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR, value: 0x2, extension: cl_khr_unified_svm}
  - {name: DeviceNoread, c_name: CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR, value: 0x100, extension: cl_khr_unified_svm}
  - {name: DeviceNowrite, c_name: CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR, value: 0x200, extension: cl_khr_unified_svm}
