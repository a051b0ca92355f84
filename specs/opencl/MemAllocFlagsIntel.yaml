# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemAllocFlagsIntel
c_name: cl_mem_alloc_flags_intel
doc: Hints on caching and first placement for a pointer-based allocation on an Intel device.
repr: u64
kind: flags
variants:
  - {name: WriteCombined, c_name: CL_MEM_ALLOC_WRITE_COMBINED_INTEL, value: 0x1, extension: cl_intel_unified_shared_memory}
  - {name: InitialPlacementDevice, c_name: CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL, value: 0x2, extension: cl_intel_unified_shared_memory}
  - {name: InitialPlacementHost, c_name: CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL, value: 0x4, extension: cl_intel_unified_shared_memory}
