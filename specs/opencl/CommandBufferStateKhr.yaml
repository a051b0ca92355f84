# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandBufferStateKhr
c_name: cl_command_buffer_state_khr
doc: Whether a command buffer still takes commands or is ready to be enqueued.
repr: u32
variants:
  - {name: Recording, c_name: CL_COMMAND_BUFFER_STATE_RECORDING_KHR, value: 0, extension: cl_khr_command_buffer}
  - {name: Executable, c_name: CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR, value: 1, extension: cl_khr_command_buffer}
  - {name: Finalized, c_name: CL_COMMAND_BUFFER_STATE_FINALIZED_KHR, value: 2, extension: cl_khr_command_buffer_mutable_dispatch}
