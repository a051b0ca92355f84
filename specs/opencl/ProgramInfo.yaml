# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ProgramInfo
c_name: cl_program_info
doc: What to ask clGetProgramInfo about a program's source, binaries and kernels.
repr: u32
variants:
  - {name: ReferenceCount, c_name: CL_PROGRAM_REFERENCE_COUNT, value: 0x1160, since: "1.0"}
  - {name: Context, c_name: CL_PROGRAM_CONTEXT, value: 0x1161, since: "1.0"}
  - {name: NumDevices, c_name: CL_PROGRAM_NUM_DEVICES, value: 0x1162, since: "1.0"}
  - {name: Devices, c_name: CL_PROGRAM_DEVICES, value: 0x1163, since: "1.0"}
  - {name: Source, c_name: CL_PROGRAM_SOURCE, value: 0x1164, since: "1.0"}
  - {name: BinarySizes, c_name: CL_PROGRAM_BINARY_SIZES, value: 0x1165, since: "1.0"}
  - {name: Binaries, c_name: CL_PROGRAM_BINARIES, value: 0x1166, since: "1.0"}
  - {name: NumKernels, c_name: CL_PROGRAM_NUM_KERNELS, value: 0x1167, since: "1.2"}
  - {name: KernelNames, c_name: CL_PROGRAM_KERNEL_NAMES, value: 0x1168, since: "1.2"}
  - {name: Il, c_name: CL_PROGRAM_IL, value: 0x1169, since: "2.1"}
  - {name: IlKhr, c_name: CL_PROGRAM_IL_KHR, alias_of: Il, extension: cl_khr_il_program}
  - {name: ScopeGlobalCtorsPresent, c_name: CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, value: 0x116A, since: "2.2", doc: "Deprecated in OpenCL 3.0."}
  - {name: ScopeGlobalDtorsPresent, c_name: CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT, value: 0x116B, since: "2.2", doc: "Deprecated in OpenCL 3.0."}
  - {name: NumHostPipesIntel, c_name: CL_PROGRAM_NUM_HOST_PIPES_INTEL, value: 0x4216, extension: cl_intel_program_scope_host_pipe}
  - {name: HostPipeNamesIntel, c_name: CL_PROGRAM_HOST_PIPE_NAMES_INTEL, value: 0x4217, extension: cl_intel_program_scope_host_pipe}
