# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: UnifiedSharedMemoryTypeIntel
c_name: cl_unified_shared_memory_type_intel
doc: Whether a pointer's allocation lives on the host, lives on an Intel device or moves between them.
repr: u32
variants:
  - {name: Unknown, c_name: CL_MEM_TYPE_UNKNOWN_INTEL, value: 0x4196, extension: cl_intel_unified_shared_memory}
  - {name: Host, c_name: CL_MEM_TYPE_HOST_INTEL, value: 0x4197, extension: cl_intel_unified_shared_memory}
  - {name: Device, c_name: CL_MEM_TYPE_DEVICE_INTEL, value: 0x4198, extension: cl_intel_unified_shared_memory}
  - {name: Shared, c_name: CL_MEM_TYPE_SHARED_INTEL, value: 0x4199, extension: cl_intel_unified_shared_memory}
