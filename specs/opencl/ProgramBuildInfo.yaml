# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ProgramBuildInfo
c_name: cl_program_build_info
doc: What to ask clGetProgramBuildInfo about the last build on one device, including the compiler's log.
repr: u32
since: "1.0"
variants:
  - {name: Status, c_name: CL_PROGRAM_BUILD_STATUS, value: 0x1181}
  - {name: Options, c_name: CL_PROGRAM_BUILD_OPTIONS, value: 0x1182}
  - {name: Log, c_name: CL_PROGRAM_BUILD_LOG, value: 0x1183}
  - {name: BinaryType, c_name: CL_PROGRAM_BINARY_TYPE, value: 0x1184, since: "1.2"}
  - {name: GlobalVariableTotalSize, c_name: CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE, value: 0x1185, since: "2.0"}
