# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphDebugDot_flags
aliases: [CUgraphDebugDot_flags_enum]
doc: The details to include when a graph is written as a Graphviz file.
kind: flags
repr: u32
variants:
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE, value: 0x1}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES, value: 0x2}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS, value: 0x4}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS, value: 0x8}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS, value: 0x10}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS, value: 0x20}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS, value: 0x40}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS, value: 0x80}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS, value: 0x100}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES, value: 0x200}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES, value: 0x400}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS, value: 0x800}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS, value: 0x1000}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS, value: 0x2000}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO, value: 0x4000, since: "12.0"}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS, value: 0x8000, since: "12.3"}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS, value: 0x10000, since: "13.5"}
  - {name: CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS, value: 0x20000, since: "13.5"}
