# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemInfoIntel
c_name: cl_mem_info_intel
doc: What to ask clGetMemAllocInfoINTEL about the allocation that a pointer lies in.
repr: u32
variants:
  - {name: Type, c_name: CL_MEM_ALLOC_TYPE_INTEL, value: 0x419A, extension: cl_intel_unified_shared_memory}
  - {name: BasePtr, c_name: CL_MEM_ALLOC_BASE_PTR_INTEL, value: 0x419B, extension: cl_intel_unified_shared_memory}
  - {name: Size, c_name: CL_MEM_ALLOC_SIZE_INTEL, value: 0x419C, extension: cl_intel_unified_shared_memory}
  - {name: Device, c_name: CL_MEM_ALLOC_DEVICE_INTEL, value: 0x419D, extension: cl_intel_unified_shared_memory}
  - {name: BufferLocation, c_name: CL_MEM_ALLOC_BUFFER_LOCATION_INTEL, value: 0x419E, extension: cl_intel_mem_alloc_buffer_location}
