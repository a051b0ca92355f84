# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUfunction_attribute
aliases: [CUfunction_attribute_enum]
doc: A resource figure or launch setting of a compiled kernel.
repr: u32
variants:
  - {name: CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, value: 0}
  - {name: CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, value: 1}
  - {name: CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, value: 2}
  - {name: CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, value: 3}
  - {name: CU_FUNC_ATTRIBUTE_NUM_REGS, value: 4}
  - {name: CU_FUNC_ATTRIBUTE_PTX_VERSION, value: 5}
  - {name: CU_FUNC_ATTRIBUTE_BINARY_VERSION, value: 6}
  - {name: CU_FUNC_ATTRIBUTE_CACHE_MODE_CA, value: 7}
  - {name: CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, value: 8}
  - {name: CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, value: 9}
  - {name: CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET, value: 10, since: "11.8"}
  - {name: CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, value: 11, since: "11.8"}
  - {name: CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, value: 12, since: "11.8"}
  - {name: CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH, value: 13, since: "11.8"}
  - {name: CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, value: 14, since: "11.8"}
  - {name: CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, value: 15, since: "11.8"}
  - {name: CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED, value: 16, since: "13.3"}
  - {name: CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE, value: 17, since: "13.4"}
  - {name: CU_FUNC_ATTRIBUTE_MAX, value: 18, role: sentinel, was: [{before: "11.8", value: 10}, {before: "13.3", value: 16}, {before: "13.4", value: 17}]}
