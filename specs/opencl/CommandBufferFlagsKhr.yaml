# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandBufferFlagsKhr
c_name: cl_command_buffer_flags_khr
doc: Freedoms to ask for when creating a command buffer, such as editing it after recording.
repr: u64
kind: flags
variants:
  - {name: SimultaneousUse, c_name: CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR, value: 0x1, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: Mutable, c_name: CL_COMMAND_BUFFER_MUTABLE_KHR, value: 0x2, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: DeviceSideSync, c_name: CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR, value: 0x4, extension: cl_khr_command_buffer_multi_device}
