# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphConditionalHandle_flags
doc: Whether a condition is reset to its default each time the graph is launched.
kind: flags
repr: u32
since: "12.3"
variants:
  - {name: CU_GRAPH_COND_ASSIGN_DEFAULT, value: 0x1}
