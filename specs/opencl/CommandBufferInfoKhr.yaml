# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandBufferInfoKhr
c_name: cl_command_buffer_info_khr
doc: What to ask clGetCommandBufferInfoKHR about a recorded list of commands.
repr: u32
variants:
  - {name: Queues, c_name: CL_COMMAND_BUFFER_QUEUES_KHR, value: 0x1294, extension: cl_khr_command_buffer}
  - {name: NumQueues, c_name: CL_COMMAND_BUFFER_NUM_QUEUES_KHR, value: 0x1295, extension: cl_khr_command_buffer}
  - {name: ReferenceCount, c_name: CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR, value: 0x1296, extension: cl_khr_command_buffer}
  - {name: State, c_name: CL_COMMAND_BUFFER_STATE_KHR, value: 0x1297, extension: cl_khr_command_buffer}
  - {name: PropertiesArray, c_name: CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR, value: 0x1298, extension: cl_khr_command_buffer}
  - {name: Context, c_name: CL_COMMAND_BUFFER_CONTEXT_KHR, value: 0x1299, extension: cl_khr_command_buffer}
