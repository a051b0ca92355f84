# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: PlatformCommandBufferCapabilitiesKhr
c_name: cl_platform_command_buffer_capabilities_khr
doc: How far a platform supports command buffers that span, or move between, devices.
repr: u64
kind: flags
variants:
  - {name: UniversalSync, c_name: CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR, value: 0x1, extension: cl_khr_command_buffer_multi_device}
  - {name: RemapQueues, c_name: CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR, value: 0x2, extension: cl_khr_command_buffer_multi_device}
  - {name: AutomaticRemap, c_name: CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR, value: 0x4, extension: cl_khr_command_buffer_multi_device}
