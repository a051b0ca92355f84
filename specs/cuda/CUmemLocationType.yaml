# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemLocationType
aliases: [CUmemLocationType_enum]
doc: Whether a memory location names a GPU, the host or a NUMA node.
repr: u32
variants:
  - {name: CU_MEM_LOCATION_TYPE_INVALID, value: 0x0}
  - {name: CU_MEM_LOCATION_TYPE_NONE, alias_of: CU_MEM_LOCATION_TYPE_INVALID, since: "13.0"}
  - {name: CU_MEM_LOCATION_TYPE_DEVICE, value: 0x1}
  - {name: CU_MEM_LOCATION_TYPE_HOST, value: 0x2, since: "12.2"}
  - {name: CU_MEM_LOCATION_TYPE_HOST_NUMA, value: 0x3, since: "12.2"}
  - {name: CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT, value: 0x4, since: "12.2"}
  - {name: CU_MEM_LOCATION_TYPE_INVISIBLE, value: 0x5, since: "13.2"}
  - {name: CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN, value: 0x6, since: "13.4"}
  - {name: CU_MEM_LOCATION_TYPE_MAX, value: 0x7FFFFFFF, role: sentinel}
