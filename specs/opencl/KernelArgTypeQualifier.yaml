# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelArgTypeQualifier
c_name: cl_kernel_arg_type_qualifier
doc: The keywords, such as const and restrict, with which a kernel argument was declared.
repr: u64
kind: flags
since: "1.2"
variants:
  - {name: NoneType, c_name: CL_KERNEL_ARG_TYPE_NONE, value: 0}
  - {name: Const, c_name: CL_KERNEL_ARG_TYPE_CONST, value: 0x1}
  - {name: Restrict, c_name: CL_KERNEL_ARG_TYPE_RESTRICT, value: 0x2}
  - {name: Volatile, c_name: CL_KERNEL_ARG_TYPE_VOLATILE, value: 0x4}
  - {name: Pipe, c_name: CL_KERNEL_ARG_TYPE_PIPE, value: 0x8, since: "2.0"}
