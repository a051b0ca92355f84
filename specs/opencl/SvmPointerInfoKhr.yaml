# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SvmPointerInfoKhr
c_name: cl_svm_pointer_info_khr
doc: What to ask clGetSVMPointerInfoKHR about the allocation that a pointer lies in.
repr: u32
variants:
  - {name: TypeIndex, c_name: CL_SVM_INFO_TYPE_INDEX_KHR, value: 0x2088, extension: cl_khr_unified_svm}
  - {name: Capabilities, c_name: CL_SVM_INFO_CAPABILITIES_KHR, value: 0x2089, extension: cl_khr_unified_svm}
  - {name: Properties, c_name: CL_SVM_INFO_PROPERTIES_KHR, value: 0x208A, extension: cl_khr_unified_svm}
  - {name: AccessFlags, c_name: CL_SVM_INFO_ACCESS_FLAGS_KHR, value: 0x208B, extension: cl_khr_unified_svm}
  - {name: BasePtr, c_name: CL_SVM_INFO_BASE_PTR_KHR, value: 0x419B, extension: cl_khr_unified_svm}
  - {name: Size, c_name: CL_SVM_INFO_SIZE_KHR, value: 0x419C, extension: cl_khr_unified_svm}
  - {name: AssociatedDeviceHandle, c_name: CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR, value: 0x419D, extension: cl_khr_unified_svm}
