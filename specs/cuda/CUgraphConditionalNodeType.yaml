# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphConditionalNodeType
aliases: [CUgraphConditionalNodeType_enum]
doc: The control flow that a conditional graph node applies to its bodies.
repr: u32
since: "12.3"
variants:
  - {name: CU_GRAPH_COND_TYPE_IF, value: 0}
  - {name: CU_GRAPH_COND_TYPE_WHILE, value: 1}
  - {name: CU_GRAPH_COND_TYPE_SWITCH, value: 2, since: "12.8"}
