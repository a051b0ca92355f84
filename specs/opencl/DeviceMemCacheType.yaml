# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceMemCacheType
c_name: cl_device_mem_cache_type
doc: Whether accesses to global memory go through a cache, and whether writes do too.
repr: u32
since: "1.0"
variants:
  - {name: NoneType, c_name: CL_NONE, value: 0}
  - {name: ReadOnlyCache, c_name: CL_READ_ONLY_CACHE, value: 1}
  - {name: ReadWriteCache, c_name: CL_READ_WRITE_CACHE, value: 2}
