# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphChildGraphNodeOwnership
doc: Whether a child graph is copied into its parent or handed over to it.
repr: i32
since: "12.9"
variants:
  - {name: cudaGraphChildGraphOwnershipClone, value: 0}
  - {name: cudaGraphChildGraphOwnershipMove, value: 1}
  - {name: cudaGraphChildGraphOwnershipInvalid, value: -1, since: "13.2"}
