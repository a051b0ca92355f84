# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandBufferPropertiesKhr
c_name: cl_command_buffer_properties_khr
doc: Keys of the property list of clCreateCommandBufferKHR.
repr: u64
variants:
  - {name: Flags, c_name: CL_COMMAND_BUFFER_FLAGS_KHR, value: 0x1293, extension: cl_khr_command_buffer}
  - {name: MutableDispatchAsserts, c_name: CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR, value: 0x12B7, extension: cl_khr_command_buffer_mutable_dispatch}
