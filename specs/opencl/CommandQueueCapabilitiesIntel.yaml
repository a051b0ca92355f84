# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandQueueCapabilitiesIntel
c_name: cl_command_queue_capabilities_intel
doc: The work that one family of Intel queues accepts; zero means no restriction.
repr: u64
kind: flags
variants:
  - {name: DefaultCapabilities, c_name: CL_QUEUE_DEFAULT_CAPABILITIES_INTEL, value: 0, extension: cl_intel_command_queue_families}
  - {name: CreateSingleQueueEvents, c_name: CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL, value: 0x1, extension: cl_intel_command_queue_families}
  - {name: CreateCrossQueueEvents, c_name: CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL, value: 0x2, extension: cl_intel_command_queue_families}
  - {name: SingleQueueEventWaitList, c_name: CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL, value: 0x4, extension: cl_intel_command_queue_families}
  - {name: CrossQueueEventWaitList, c_name: CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL, value: 0x8, extension: cl_intel_command_queue_families}
  - {name: TransferBuffer, c_name: CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL, value: 0x100, extension: cl_intel_command_queue_families}
  - {name: TransferBufferRect, c_name: CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL, value: 0x200, extension: cl_intel_command_queue_families}
  - {name: MapBuffer, c_name: CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL, value: 0x400, extension: cl_intel_command_queue_families}
  - {name: FillBuffer, c_name: CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL, value: 0x800, extension: cl_intel_command_queue_families}
  - {name: TransferImage, c_name: CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL, value: 0x1000, extension: cl_intel_command_queue_families}
  - {name: MapImage, c_name: CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL, value: 0x2000, extension: cl_intel_command_queue_families}
  - {name: FillImage, c_name: CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL, value: 0x4000, extension: cl_intel_command_queue_families}
  - {name: TransferBufferImage, c_name: CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL, value: 0x8000, extension: cl_intel_command_queue_families}
  - {name: TransferImageBuffer, c_name: CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL, value: 0x10000, extension: cl_intel_command_queue_families}
  - {name: Marker, c_name: CL_QUEUE_CAPABILITY_MARKER_INTEL, value: 0x1000000, extension: cl_intel_command_queue_families}
  - {name: Barrier, c_name: CL_QUEUE_CAPABILITY_BARRIER_INTEL, value: 0x2000000, extension: cl_intel_command_queue_families}
  - {name: Kernel, c_name: CL_QUEUE_CAPABILITY_KERNEL_INTEL, value: 0x4000000, extension: cl_intel_command_queue_families}
