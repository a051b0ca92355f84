# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphInstantiateResult
aliases: [CUgraphInstantiateResult_enum]
doc: Why a graph could not be made executable, or that it could.
repr: u32
since: "12.0"
variants:
  - {name: CUDA_GRAPH_INSTANTIATE_SUCCESS, value: 0}
  - {name: CUDA_GRAPH_INSTANTIATE_ERROR, value: 1}
  - {name: CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE, value: 2}
  - {name: CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED, value: 3}
  - {name: CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED, value: 4}
  - {name: CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED, value: 5, since: "12.8"}
