# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelInfo
c_name: cl_kernel_info
doc: What to ask clGetKernelInfo about a kernel, whatever the device.
repr: u32
variants:
  - {name: FunctionName, c_name: CL_KERNEL_FUNCTION_NAME, value: 0x1190, since: "1.0"}
  - {name: NumArgs, c_name: CL_KERNEL_NUM_ARGS, value: 0x1191, since: "1.0"}
  - {name: ReferenceCount, c_name: CL_KERNEL_REFERENCE_COUNT, value: 0x1192, since: "1.0"}
  - {name: Context, c_name: CL_KERNEL_CONTEXT, value: 0x1193, since: "1.0"}
  - {name: Program, c_name: CL_KERNEL_PROGRAM, value: 0x1194, since: "1.0"}
  - {name: Attributes, c_name: CL_KERNEL_ATTRIBUTES, value: 0x1195, since: "1.2"}
  - {name: MaxWarpCountArm, c_name: CL_KERNEL_MAX_WARP_COUNT_ARM, value: 0x41E9, extension: cl_arm_scheduling_controls}
