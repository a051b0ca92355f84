# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: AffinityDomainExt
doc: The cache level or NUMA node along which cl_ext_device_fission splits a device.
repr: u64
variants:
  - {name: L1Cache, c_name: CL_AFFINITY_DOMAIN_L1_CACHE_EXT, value: 1, extension: cl_ext_device_fission}
  - {name: L2Cache, c_name: CL_AFFINITY_DOMAIN_L2_CACHE_EXT, value: 2, extension: cl_ext_device_fission}
  - {name: L3Cache, c_name: CL_AFFINITY_DOMAIN_L3_CACHE_EXT, value: 3, extension: cl_ext_device_fission}
  - {name: L4Cache, c_name: CL_AFFINITY_DOMAIN_L4_CACHE_EXT, value: 4, extension: cl_ext_device_fission}
  - {name: Numa, c_name: CL_AFFINITY_DOMAIN_NUMA_EXT, value: 16, extension: cl_ext_device_fission}
  - {name: NextFissionable, c_name: CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT, value: 256, extension: cl_ext_device_fission}
