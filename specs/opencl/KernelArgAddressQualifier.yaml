# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelArgAddressQualifier
c_name: cl_kernel_arg_address_qualifier
doc: The address space that a kernel argument points into; private for one passed by value.
repr: u32
since: "1.2"
variants:
  - {name: Global, c_name: CL_KERNEL_ARG_ADDRESS_GLOBAL, value: 0x119B}
  - {name: Local, c_name: CL_KERNEL_ARG_ADDRESS_LOCAL, value: 0x119C}
  - {name: Constant, c_name: CL_KERNEL_ARG_ADDRESS_CONSTANT, value: 0x119D}
  - {name: Private, c_name: CL_KERNEL_ARG_ADDRESS_PRIVATE, value: 0x119E}
