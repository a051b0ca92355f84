# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphConditionalNodeType
doc: The control flow that a conditional graph node applies to its bodies.
repr: u32
since: "12.3"
variants:
  - {name: cudaGraphCondTypeIf, value: 0}
  - {name: cudaGraphCondTypeWhile, value: 1}
  - {name: cudaGraphCondTypeSwitch, value: 2, since: "12.8"}
