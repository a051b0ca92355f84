# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemPropertiesIntel
c_name: cl_mem_properties_intel
doc: Keys of the property list of Intel's own allocation calls.
repr: u64
variants:
  - {name: AllocFlags, c_name: CL_MEM_ALLOC_FLAGS_INTEL, value: 0x4195, extension: cl_intel_unified_shared_memory}
  - {name: AllocBufferLocation, c_name: CL_MEM_ALLOC_BUFFER_LOCATION_INTEL, value: 0x419E, extension: cl_intel_mem_alloc_buffer_location}
  - {name: Channel, c_name: CL_MEM_CHANNEL_INTEL, value: 0x4213, extension: cl_intel_mem_channel_property}
