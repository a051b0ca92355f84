# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelArgInfo
c_name: cl_kernel_arg_info
doc: What to ask clGetKernelArgInfo about how a kernel argument was declared.
repr: u32
variants:
  - {name: AddressQualifier, c_name: CL_KERNEL_ARG_ADDRESS_QUALIFIER, value: 0x1196, since: "1.2"}
  - {name: AccessQualifier, c_name: CL_KERNEL_ARG_ACCESS_QUALIFIER, value: 0x1197, since: "1.2"}
  - {name: TypeName, c_name: CL_KERNEL_ARG_TYPE_NAME, value: 0x1198, since: "1.2"}
  - {name: TypeQualifier, c_name: CL_KERNEL_ARG_TYPE_QUALIFIER, value: 0x1199, since: "1.2"}
  - {name: Name, c_name: CL_KERNEL_ARG_NAME, value: 0x119A, since: "1.2"}
  - {name: HostAccessiblePipeIntel, c_name: CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL, value: 0x4210}
