# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphDependencyType
aliases: [cudaGraphDependencyType_enum]
doc: Whether a graph edge waits for completion or lets two kernels overlap.
repr: u32
since: "12.3"
variants:
  - {name: cudaGraphDependencyTypeDefault, value: 0}
  - {name: cudaGraphDependencyTypeProgrammatic, value: 1}
