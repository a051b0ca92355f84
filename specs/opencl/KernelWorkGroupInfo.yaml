# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelWorkGroupInfo
c_name: cl_kernel_work_group_info
doc: What to ask clGetKernelWorkGroupInfo about a kernel's launch limits and memory use on one device.
repr: u32
variants:
  - {name: WorkGroupSize, c_name: CL_KERNEL_WORK_GROUP_SIZE, value: 0x11B0, since: "1.0"}
  - {name: CompileWorkGroupSize, c_name: CL_KERNEL_COMPILE_WORK_GROUP_SIZE, value: 0x11B1, since: "1.0"}
  - {name: LocalMemSize, c_name: CL_KERNEL_LOCAL_MEM_SIZE, value: 0x11B2, since: "1.0"}
  - {name: PreferredWorkGroupSizeMultiple, c_name: CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, value: 0x11B3, since: "1.0"}
  - {name: PrivateMemSize, c_name: CL_KERNEL_PRIVATE_MEM_SIZE, value: 0x11B4, since: "1.0"}
  - {name: GlobalWorkSize, c_name: CL_KERNEL_GLOBAL_WORK_SIZE, value: 0x11B5, since: "1.2"}
  - {name: SpillMemSizeIntel, c_name: CL_KERNEL_SPILL_MEM_SIZE_INTEL, value: 0x4109, extension: cl_intel_required_subgroup_size}
  - {name: AllocationsInfoIntel, c_name: CL_KERNEL_ALLOCATIONS_INFO_INTEL, value: 0x425A, extension: cl_intel_kernel_allocations_info}
