# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandPropertiesKhr
c_name: cl_command_properties_khr
doc: Keys of the property list given when one command is recorded into a command buffer.
repr: u64
variants:
  - {name: UpdatableFields, c_name: CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR, value: 0x12B1, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: Asserts, c_name: CL_MUTABLE_DISPATCH_ASSERTS_KHR, value: 0x12B8, extension: cl_khr_command_buffer_mutable_dispatch}
