# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceCommandBufferCapabilitiesKhr
c_name: cl_device_command_buffer_capabilities_khr
doc: The optional things that a device lets a command buffer hold or do.
repr: u64
kind: flags
variants:
  - {name: KernelPrintf, c_name: CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR, value: 0x1, extension: cl_khr_command_buffer}
  - {name: DeviceSideEnqueue, c_name: CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR, value: 0x2, extension: cl_khr_command_buffer}
  - {name: SimultaneousUse, c_name: CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR, value: 0x4, extension: cl_khr_command_buffer_mutable_dispatch}
  - {name: MultipleQueue, c_name: CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR, value: 0x10, extension: cl_khr_command_buffer_multi_device}
