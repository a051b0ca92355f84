# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelArgAccessQualifier
c_name: cl_kernel_arg_access_qualifier
doc: How a kernel may access an image argument.
repr: C
traits: [Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, From, Into]
since: "1.2"
variants:
  - {name: ReadOnly, c_name: CL_KERNEL_ARG_ACCESS_READ_ONLY, value: 0x11A0}
  - {name: WriteOnly, c_name: CL_KERNEL_ARG_ACCESS_WRITE_ONLY, value: 0x11A1}
  - {name: ReadWrite, c_name: CL_KERNEL_ARG_ACCESS_READ_WRITE, value: 0x11A2}
  - {name: NoneType, c_name: CL_KERNEL_ARG_ACCESS_NONE, value: 0x11A3}
