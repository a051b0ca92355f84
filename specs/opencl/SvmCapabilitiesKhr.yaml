# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SvmCapabilitiesKhr
c_name: cl_svm_capabilities_khr
doc: Who owns one type of shared allocation, and who may touch it in what way.
repr: u64
kind: flags
variants:
  - {name: SingleAddressSpace, c_name: CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR, value: 0x1, extension: cl_khr_unified_svm}
  - {name: SystemAllocated, c_name: CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR, value: 0x2, extension: cl_khr_unified_svm}
  - {name: DeviceOwned, c_name: CL_SVM_CAPABILITY_DEVICE_OWNED_KHR, value: 0x4, extension: cl_khr_unified_svm}
  - {name: DeviceUnassociated, c_name: CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR, value: 0x8, extension: cl_khr_unified_svm}
  - {name: ContextAccess, c_name: CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR, value: 0x10, extension: cl_khr_unified_svm}
  - {name: HostOwned, c_name: CL_SVM_CAPABILITY_HOST_OWNED_KHR, value: 0x20, extension: cl_khr_unified_svm}
  - {name: HostRead, c_name: CL_SVM_CAPABILITY_HOST_READ_KHR, value: 0x40, extension: cl_khr_unified_svm}
  - {name: HostWrite, c_name: CL_SVM_CAPABILITY_HOST_WRITE_KHR, value: 0x80, extension: cl_khr_unified_svm}
  - {name: HostMap, c_name: CL_SVM_CAPABILITY_HOST_MAP_KHR, value: 0x100, extension: cl_khr_unified_svm}
  - {name: DeviceRead, c_name: CL_SVM_CAPABILITY_DEVICE_READ_KHR, value: 0x200, extension: cl_khr_unified_svm}
  - {name: DeviceWrite, c_name: CL_SVM_CAPABILITY_DEVICE_WRITE_KHR, value: 0x400, extension: cl_khr_unified_svm}
  - {name: DeviceAtomicAccess, c_name: CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR, value: 0x800, extension: cl_khr_unified_svm}
  - {name: ConcurrentAccess, c_name: CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR, value: 0x1000, extension: cl_khr_unified_svm}
  - {name: ConcurrentAtomicAccess, c_name: CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR, value: 0x2000, extension: cl_khr_unified_svm}
  - {name: IndirectAccess, c_name: CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR, value: 0x4000, extension: cl_khr_unified_svm}
