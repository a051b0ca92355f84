# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelExecInfo
c_name: cl_kernel_exec_info
doc: Settings for clSetKernelExecInfo, mostly to declare memory that a kernel reaches other than through its arguments.
repr: u32
variants:
  - {name: SvmPtrs, c_name: CL_KERNEL_EXEC_INFO_SVM_PTRS, value: 0x11B6, since: "2.0"}
  - {name: SvmFineGrainSystem, c_name: CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, value: 0x11B7, since: "2.0"}
  - {name: SvmIndirectAccessKhr, c_name: CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR, value: 0x11BB, extension: cl_khr_unified_svm}
  - {name: WorkgroupBatchSizeArm, c_name: CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM, value: 0x41E5, extension: cl_arm_scheduling_controls}
  - {name: WorkgroupBatchSizeModifierArm, c_name: CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, value: 0x41E6, extension: cl_arm_scheduling_controls}
  - {name: WarpCountLimitArm, c_name: CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM, value: 0x41E8, extension: cl_arm_scheduling_controls}
  - {name: ComputeUnitMaxQueuedBatchesArm, c_name: CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM, value: 0x41F1, extension: cl_arm_scheduling_controls}
  - {name: IndirectHostAccessIntel, c_name: CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, value: 0x4200, extension: cl_intel_unified_shared_memory}
  - {name: IndirectDeviceAccessIntel, c_name: CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL, value: 0x4201, extension: cl_intel_unified_shared_memory}
  - {name: IndirectSharedAccessIntel, c_name: CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL, value: 0x4202, extension: cl_intel_unified_shared_memory}
  - {name: UsmPtrsIntel, c_name: CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL, value: 0x4203, extension: cl_intel_unified_shared_memory}
  - {name: DevicePtrsExt, c_name: CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT, value: 0x5002, extension: cl_ext_buffer_device_address}
