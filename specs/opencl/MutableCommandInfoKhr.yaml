# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MutableCommandInfoKhr
c_name: cl_mutable_command_info_khr
doc: What to ask clGetMutableCommandInfoKHR about one editable command of a command buffer.
repr: u32
variants:
  - {name: CommandCommandQueue, c_name: CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR, value: 0x12A0, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: CommandCommandBuffer, c_name: CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR, value: 0x12A1, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: CommandPropertiesArray, c_name: CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR, value: 0x12A2, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: DispatchKernel, c_name: CL_MUTABLE_DISPATCH_KERNEL_KHR, value: 0x12A3, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: DispatchDimensions, c_name: CL_MUTABLE_DISPATCH_DIMENSIONS_KHR, value: 0x12A4, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: DispatchGlobalWorkOffset, c_name: CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR, value: 0x12A5, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: DispatchGlobalWorkSize, c_name: CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR, value: 0x12A6, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: DispatchLocalWorkSize, c_name: CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR, value: 0x12A7, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: CommandCommandType, c_name: CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR, value: 0x12AD, extension: cl_khr_command_buffer_mutable_dispatch}
