# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphNodeType
aliases: [CUgraphNodeType_enum]
doc: The kind of work that a graph node performs.
repr: u32
variants:
  - {name: CU_GRAPH_NODE_TYPE_KERNEL, value: 0}
  - {name: CU_GRAPH_NODE_TYPE_MEMCPY, value: 1}
  - {name: CU_GRAPH_NODE_TYPE_MEMSET, value: 2}
  - {name: CU_GRAPH_NODE_TYPE_HOST, value: 3}
  - {name: CU_GRAPH_NODE_TYPE_GRAPH, value: 4}
  - {name: CU_GRAPH_NODE_TYPE_EMPTY, value: 5}
  - {name: CU_GRAPH_NODE_TYPE_WAIT_EVENT, value: 6}
  - {name: CU_GRAPH_NODE_TYPE_EVENT_RECORD, value: 7}
  - {name: CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL, value: 8}
  - {name: CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT, value: 9}
  - {name: CU_GRAPH_NODE_TYPE_MEM_ALLOC, value: 10}
  - {name: CU_GRAPH_NODE_TYPE_MEM_FREE, value: 11}
  - {name: CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, value: 12}
  - {name: CU_GRAPH_NODE_TYPE_CONDITIONAL, value: 13, since: "12.3"}
  - {name: CU_GRAPH_NODE_TYPE_MEMCPY_BATCH, value: 14, since: "13.5"}
  - {name: CU_GRAPH_NODE_TYPE_RESERVED_16, value: 16, since: "13.3"}
  - {name: CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE, value: 17, since: "13.5"}
  - {name: CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH, value: 18, since: "13.5"}
