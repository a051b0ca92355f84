# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MutableDispatchFieldsKhr
c_name: cl_mutable_dispatch_fields_khr
doc: The parts of a recorded launch that can be edited after recording ends.
repr: u64
kind: flags
variants:
  - {name: GlobalOffset, c_name: CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR, value: 0x1, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: GlobalSize, c_name: CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR, value: 0x2, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: LocalSize, c_name: CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR, value: 0x4, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: Arguments, c_name: CL_MUTABLE_DISPATCH_ARGUMENTS_KHR, value: 0x8, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: ExecInfo, c_name: CL_MUTABLE_DISPATCH_EXEC_INFO_KHR, value: 0x10, extension: cl_khr_command_buffer_mutable_dispatch}
