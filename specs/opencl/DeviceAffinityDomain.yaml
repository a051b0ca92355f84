# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceAffinityDomain
c_name: cl_device_affinity_domain
doc: The cache levels and NUMA nodes along which a device can be split into sub-devices.
repr: u64
kind: flags
since: "1.2"
variants:
  - {name: Numa, c_name: CL_DEVICE_AFFINITY_DOMAIN_NUMA, value: 0x1}
  - {name: L4Cache, c_name: CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE, value: 0x2}
  - {name: L3Cache, c_name: CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE, value: 0x4}
  - {name: L2Cache, c_name: CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE, value: 0x8}
  - {name: L1Cache, c_name: CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE, value: 0x10}
  - {name: NextPartitionable, c_name: CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE, value: 0x20}
