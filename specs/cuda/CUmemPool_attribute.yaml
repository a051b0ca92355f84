# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemPool_attribute
aliases: [CUmemPool_attribute_enum]
doc: A reuse policy, usage counter or property of a stream-ordered memory pool.
repr: u32
variants:
  - {name: CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES, value: 1}
  - {name: CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC, value: 2}
  - {name: CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES, value: 3}
  - {name: CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, value: 4}
  - {name: CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT, value: 5}
  - {name: CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH, value: 6}
  - {name: CU_MEMPOOL_ATTR_USED_MEM_CURRENT, value: 7}
  - {name: CU_MEMPOOL_ATTR_USED_MEM_HIGH, value: 8}
  - {name: CU_MEMPOOL_ATTR_ALLOCATION_TYPE, value: 9, since: "13.2"}
  - {name: CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES, value: 10, since: "13.2"}
  - {name: CU_MEMPOOL_ATTR_LOCATION_ID, value: 11, since: "13.2"}
  - {name: CU_MEMPOOL_ATTR_LOCATION_TYPE, value: 12, since: "13.2"}
  - {name: CU_MEMPOOL_ATTR_MAX_POOL_SIZE, value: 13, since: "13.2"}
  - {name: CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED, value: 14, since: "13.2"}
  - {name: CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID, value: 15, since: "13.4"}
