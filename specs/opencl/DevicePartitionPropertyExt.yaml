# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DevicePartitionPropertyExt
c_name: cl_device_partition_property_ext
doc: Ways for clCreateSubDevicesEXT, the forerunner of clCreateSubDevices, to share out compute units.
repr: u64
variants:
  - {name: Equally, c_name: CL_DEVICE_PARTITION_EQUALLY_EXT, value: 0x4050, extension: cl_ext_device_fission}
  - {name: ByCounts, c_name: CL_DEVICE_PARTITION_BY_COUNTS_EXT, value: 0x4051, extension: cl_ext_device_fission}
  - {name: ByNames, c_name: CL_DEVICE_PARTITION_BY_NAMES_EXT, value: 0x4052, extension: cl_ext_device_fission}
  - {name: ByAffinityDomain, c_name: CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT, value: 0x4053, extension: cl_ext_device_fission}
  - {name: PropertiesListEnd, c_name: CL_PROPERTIES_LIST_END_EXT, value: 0, role: sentinel, extension: cl_ext_device_fission}
  - {name: PartitionByCountsListEnd, c_name: CL_PARTITION_BY_COUNTS_LIST_END_EXT, value: 0, role: sentinel, extension: cl_ext_device_fission}
  - {name: PartitionByNamesListEnd, c_name: CL_PARTITION_BY_NAMES_LIST_END_EXT, value: 0xFFFFFFFFFFFFFFFF, role: sentinel, extension: cl_ext_device_fission}
