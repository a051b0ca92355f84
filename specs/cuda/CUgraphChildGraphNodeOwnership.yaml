# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphChildGraphNodeOwnership
aliases: [CUgraphChildGraphNodeOwnership_enum]
doc: Whether a child graph is copied into its parent or handed over to it.
repr: i32
since: "12.9"
variants:
  - {name: CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE, value: 0}
  - {name: CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE, value: 1}
  - {name: CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID, value: -1, since: "13.2"}
