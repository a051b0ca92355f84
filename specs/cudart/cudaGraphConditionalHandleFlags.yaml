# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphConditionalHandleFlags
doc: Whether a condition is reset to its default each time the graph is launched.
kind: flags
repr: u32
since: "12.3"
variants:
  - {name: cudaGraphCondAssignDefault, value: 0x1}
