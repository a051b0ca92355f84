# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandBufferUpdateTypeKhr
c_name: cl_command_buffer_update_type_khr
doc: The tag that says which struct each entry passed to clUpdateMutableCommandsKHR is.
repr: u32
variants:
  - {name: StructureTypeMutableDispatchConfig, c_name: CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR, value: 0, extension: cl_khr_command_buffer_mutable_dispatch}
