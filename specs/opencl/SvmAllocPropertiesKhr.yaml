# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SvmAllocPropertiesKhr
c_name: cl_svm_alloc_properties_khr
doc: Keys of the property list of clSVMAllocWithPropertiesKHR.
repr: u64
variants:
  - {name: AssociatedDeviceHandle, c_name: CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR, value: 0x2078, extension: cl_khr_unified_svm}
  - {name: AccessFlags, c_name: CL_SVM_ALLOC_ACCESS_FLAGS_KHR, value: 0x2079, extension: cl_khr_unified_svm}
  - {name: Alignment, c_name: CL_SVM_ALLOC_ALIGNMENT_KHR, value: 0x207A, extension: cl_khr_unified_svm}
  - {name: ExternalMemoryDmaBufVirtualAddressImg, c_name: CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG, value: 0x4220, extension: cl_img_unified_svm_external_memory_dma_buf}
  - {name: ExternalMemoryDmaBufImg, c_name: CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG, value: 0x4221, extension: cl_img_unified_svm_external_memory_dma_buf}
