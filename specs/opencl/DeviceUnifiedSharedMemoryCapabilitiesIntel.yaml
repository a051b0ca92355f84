# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceUnifiedSharedMemoryCapabilitiesIntel
c_name: cl_device_unified_shared_memory_capabilities_intel
doc: What an Intel device may do with one kind of pointer-based allocation.
repr: u64
kind: flags
variants:
  - {name: Access, c_name: CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL, value: 0x1, extension: cl_intel_unified_shared_memory}
  - {name: AtomicAccess, c_name: CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL, value: 0x2, extension: cl_intel_unified_shared_memory}
  - {name: ConcurrentAccess, c_name: CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL, value: 0x4, extension: cl_intel_unified_shared_memory}
  - {name: ConcurrentAtomicAccess, c_name: CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL, value: 0x8, extension: cl_intel_unified_shared_memory}
