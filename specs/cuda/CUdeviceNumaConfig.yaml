# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdeviceNumaConfig
aliases: [CUdeviceNumaConfig_enum]
doc: Whether a device's memory appears to the OS as a NUMA node.
repr: u32
since: "12.2"
variants:
  - {name: CU_DEVICE_NUMA_CONFIG_NONE, value: 0}
  - {name: CU_DEVICE_NUMA_CONFIG_NUMA_NODE, value: 1}
