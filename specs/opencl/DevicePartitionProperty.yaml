# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DevicePartitionProperty
c_name: cl_device_partition_property
doc: Ways for clCreateSubDevices to share out a device's compute units.
repr: i64
variants:
  - {name: Equally, c_name: CL_DEVICE_PARTITION_EQUALLY, value: 0x1086, since: "1.2"}
  - {name: ByCounts, c_name: CL_DEVICE_PARTITION_BY_COUNTS, value: 0x1087, since: "1.2"}
  - {name: ByAffinityDomain, c_name: CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, value: 0x1088, since: "1.2"}
  - {name: ByNamesIntel, c_name: CL_DEVICE_PARTITION_BY_NAMES_INTEL, value: 0x4052, extension: cl_intel_device_partition_by_names}
  - {name: ByCountsListEnd, c_name: CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, value: 0, role: sentinel, since: "1.2"}
  - {name: PartitionByNamesListEndIntel, c_name: CL_PARTITION_BY_NAMES_LIST_END_INTEL, value: -1, role: sentinel, extension: cl_intel_device_partition_by_names}
