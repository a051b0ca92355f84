# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelSubGroupInfo
c_name: cl_kernel_sub_group_info
doc: What to ask clGetKernelSubGroupInfo about how a device divides a kernel's work-groups.
repr: u32
variants:
  - {name: LocalSizeForSubGroupCount, c_name: CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, value: 0x11B8, since: "2.1"}
  - {name: MaxNumSubGroups, c_name: CL_KERNEL_MAX_NUM_SUB_GROUPS, value: 0x11B9, since: "2.1"}
  - {name: CompileNumSubGroups, c_name: CL_KERNEL_COMPILE_NUM_SUB_GROUPS, value: 0x11BA, since: "2.1"}
  - {name: MaxSubGroupSizeForNdrange, c_name: CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, value: 0x2033, since: "2.1"}
  - {name: MaxSubGroupSizeForNdrangeKhr, c_name: CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR, alias_of: MaxSubGroupSizeForNdrange, extension: cl_khr_subgroups}
  - {name: SubGroupCountForNdrange, c_name: CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, value: 0x2034, since: "2.1"}
  - {name: SubGroupCountForNdrangeKhr, c_name: CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR, alias_of: SubGroupCountForNdrange, extension: cl_khr_subgroups}
  - {name: CompileSubGroupSizeIntel, c_name: CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL, value: 0x410A, extension: cl_intel_required_subgroup_size}
