# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandQueueInfo
c_name: cl_command_queue_info
doc: What to ask clGetCommandQueueInfo about a queue.
repr: u32
variants:
  - {name: Context, c_name: CL_QUEUE_CONTEXT, value: 0x1090, since: "1.0"}
  - {name: Device, c_name: CL_QUEUE_DEVICE, value: 0x1091, since: "1.0"}
  - {name: ReferenceCount, c_name: CL_QUEUE_REFERENCE_COUNT, value: 0x1092, since: "1.0"}
  - {name: Properties, c_name: CL_QUEUE_PROPERTIES, value: 0x1093, since: "1.0"}
  - {name: Size, c_name: CL_QUEUE_SIZE, value: 0x1094, since: "2.0"}
  - {name: DeviceDefault, c_name: CL_QUEUE_DEVICE_DEFAULT, value: 0x1095, since: "2.1"}
  - {name: PropertiesArray, c_name: CL_QUEUE_PROPERTIES_ARRAY, value: 0x1098, since: "3.0"}
  - {name: FamilyIntel, c_name: CL_QUEUE_FAMILY_INTEL, value: 0x418C, extension: cl_intel_command_queue_families}
  - {name: IndexIntel, c_name: CL_QUEUE_INDEX_INTEL, value: 0x418D, extension: cl_intel_command_queue_families}
