# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphInstantiate_flags
aliases: [CUgraphInstantiate_flags_enum]
doc: Options for turning a graph into an executable one.
kind: flags
repr: u32
variants:
  - {name: CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH, value: 0x1}
  - {name: CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD, value: 0x2, since: "12.0"}
  - {name: CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH, value: 0x4, since: "12.0"}
  - {name: CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY, value: 0x8}
