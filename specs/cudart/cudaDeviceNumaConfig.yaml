# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDeviceNumaConfig
doc: Whether a device's memory appears to the OS as a NUMA node.
repr: u32
since: "12.2"
variants:
  - {name: cudaDeviceNumaConfigNone, value: 0}
  - {name: cudaDeviceNumaConfigNumaNode, value: 1}
