# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemFlags
c_name: cl_mem_flags
doc: Who may read and write a buffer or image, and where its storage comes from.
repr: u64
kind: flags
variants:
  - {name: ReadWrite, c_name: CL_MEM_READ_WRITE, value: 0x1, since: "1.0"}
  - {name: WriteOnly, c_name: CL_MEM_WRITE_ONLY, value: 0x2, since: "1.0"}
  - {name: ReadOnly, c_name: CL_MEM_READ_ONLY, value: 0x4, since: "1.0"}
  - {name: UseHostPtr, c_name: CL_MEM_USE_HOST_PTR, value: 0x8, since: "1.0"}
  - {name: AllocHostPtr, c_name: CL_MEM_ALLOC_HOST_PTR, value: 0x10, since: "1.0"}
  - {name: CopyHostPtr, c_name: CL_MEM_COPY_HOST_PTR, value: 0x20, since: "1.0"}
  - {name: ImmutableExt, c_name: CL_MEM_IMMUTABLE_EXT, value: 0x40, extension: cl_ext_immutable_memory_objects}
  - {name: HostWriteOnly, c_name: CL_MEM_HOST_WRITE_ONLY, value: 0x80, since: "1.2"}
  - {name: HostReadOnly, c_name: CL_MEM_HOST_READ_ONLY, value: 0x100, since: "1.2"}
  - {name: HostNoAccess, c_name: CL_MEM_HOST_NO_ACCESS, value: 0x200, since: "1.2"}
  - {name: SvmFineGrainBuffer, c_name: CL_MEM_SVM_FINE_GRAIN_BUFFER, value: 0x400, since: "2.0"}
  - {name: SvmAtomics, c_name: CL_MEM_SVM_ATOMICS, value: 0x800, since: "2.0"}
  - {name: KernelReadAndWrite, c_name: CL_MEM_KERNEL_READ_AND_WRITE, value: 0x1000, since: "2.0"}
  - {name: ForceHostMemoryIntel, c_name: CL_MEM_FORCE_HOST_MEMORY_INTEL, value: 0x100000, extension: cl_intel_mem_force_host_memory}
  - {name: NoAccessIntel, c_name: CL_MEM_NO_ACCESS_INTEL, value: 0x1000000, extension: cl_intel_planar_yuv}
  - {name: AccessFlagsUnrestrictedIntel, c_name: CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL, value: 0x2000000, extension: cl_intel_planar_yuv}
  - {name: UseUncachedCpuMemoryImg, c_name: CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG, value: 0x4000000, extension: cl_img_cached_allocations}
  - {name: UseCachedCpuMemoryImg, c_name: CL_MEM_USE_CACHED_CPU_MEMORY_IMG, value: 0x8000000, extension: cl_img_cached_allocations}
  - {name: UseGrallocPtrImg, c_name: CL_MEM_USE_GRALLOC_PTR_IMG, value: 0x10000000, extension: cl_img_use_gralloc_ptr}
  - {name: ExtHostPtrQcom, c_name: CL_MEM_EXT_HOST_PTR_QCOM, value: 0x20000000, extension: cl_qcom_ext_host_ptr}
  - {name: ProtectedAllocArm, c_name: CL_MEM_PROTECTED_ALLOC_ARM, value: 0x1000000000, extension: cl_arm_protected_memory_allocation}
