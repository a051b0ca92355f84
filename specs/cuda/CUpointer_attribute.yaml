# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUpointer_attribute
aliases: [CUpointer_attribute_enum]
doc: A fact about the allocation behind an address, for cuPointerGetAttribute.
repr: u32
variants:
  - {name: CU_POINTER_ATTRIBUTE_CONTEXT, value: 1}
  - {name: CU_POINTER_ATTRIBUTE_MEMORY_TYPE, value: 2}
  - {name: CU_POINTER_ATTRIBUTE_DEVICE_POINTER, value: 3}
  - {name: CU_POINTER_ATTRIBUTE_HOST_POINTER, value: 4}
  - {name: CU_POINTER_ATTRIBUTE_P2P_TOKENS, value: 5}
  - {name: CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, value: 6}
  - {name: CU_POINTER_ATTRIBUTE_BUFFER_ID, value: 7}
  - {name: CU_POINTER_ATTRIBUTE_IS_MANAGED, value: 8}
  - {name: CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, value: 9}
  - {name: CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE, value: 10}
  - {name: CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, value: 11}
  - {name: CU_POINTER_ATTRIBUTE_RANGE_SIZE, value: 12}
  - {name: CU_POINTER_ATTRIBUTE_MAPPED, value: 13}
  - {name: CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES, value: 14}
  - {name: CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE, value: 15}
  - {name: CU_POINTER_ATTRIBUTE_ACCESS_FLAGS, value: 16}
  - {name: CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, value: 17}
  - {name: CU_POINTER_ATTRIBUTE_MAPPING_SIZE, value: 18}
  - {name: CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, value: 19}
  - {name: CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID, value: 20}
  - {name: CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE, value: 21, since: "12.8"}
  - {name: CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL, value: 22, since: "13.4"}
