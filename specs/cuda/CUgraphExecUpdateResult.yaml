# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphExecUpdateResult
aliases: [CUgraphExecUpdateResult_enum]
doc: Why an executable graph could not be updated in place, or that it could.
repr: u32
variants:
  - {name: CU_GRAPH_EXEC_UPDATE_SUCCESS, value: 0x0}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR, value: 0x1}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED, value: 0x2}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED, value: 0x3}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED, value: 0x4}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED, value: 0x5}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED, value: 0x6}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE, value: 0x7}
  - {name: CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED, value: 0x8}
