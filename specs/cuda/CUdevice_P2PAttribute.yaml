# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdevice_P2PAttribute
aliases: [CUdevice_P2PAttribute_enum]
doc: A property of the link between two devices.
repr: u32
variants:
  - {name: CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK, value: 0x1}
  - {name: CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, value: 0x2}
  - {name: CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED, value: 0x3}
  - {name: CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED, alias_of: CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED}
  - {name: CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED, value: 0x4}
  - {name: CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED, value: 5, since: "13.0"}
