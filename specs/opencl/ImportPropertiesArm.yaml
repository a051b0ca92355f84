# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ImportPropertiesArm
c_name: cl_import_properties_arm
doc: Keys, and the values of the type key, for the property list of clImportMemoryARM.
repr: i64
variants:
  - {name: Type, c_name: CL_IMPORT_TYPE_ARM, value: 0x40B2, extension: cl_arm_import_memory}
  - {name: TypeHost, c_name: CL_IMPORT_TYPE_HOST_ARM, value: 0x40B3, extension: cl_arm_import_memory_host}
  - {name: TypeDmaBuf, c_name: CL_IMPORT_TYPE_DMA_BUF_ARM, value: 0x40B4, extension: cl_arm_import_memory_dma_buf}
  - {name: TypeProtected, c_name: CL_IMPORT_TYPE_PROTECTED_ARM, value: 0x40B5, extension: cl_arm_import_memory_protected}
  - {name: TypeAndroidHardwareBuffer, c_name: CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM, value: 0x41E2, extension: cl_arm_import_memory_android_hardware_buffer}
  - {name: DmaBufDataConsistencyWithHost, c_name: CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM, value: 0x41E3, extension: cl_arm_import_memory_dma_buf}
  - {name: AndroidHardwareBufferPlaneIndex, c_name: CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM, value: 0x41EF, extension: cl_arm_import_memory_android_hardware_buffer}
  - {name: AndroidHardwareBufferLayerIndex, c_name: CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM, value: 0x41F0, extension: cl_arm_import_memory_android_hardware_buffer}
