# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphDependencyType
aliases: [CUgraphDependencyType_enum]
doc: Whether a graph edge waits for completion or lets two kernels overlap.
repr: u32
since: "12.3"
variants:
  - {name: CU_GRAPH_DEPENDENCY_TYPE_DEFAULT, value: 0}
  - {name: CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC, value: 1}
