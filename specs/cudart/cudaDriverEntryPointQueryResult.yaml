# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDriverEntryPointQueryResult
doc: Whether the runtime found a driver function, and why not.
repr: u32
since: "12.0"
variants:
  - {name: cudaDriverEntryPointSuccess, value: 0}
  - {name: cudaDriverEntryPointSymbolNotFound, value: 1}
  - {name: cudaDriverEntryPointVersionNotSufficent, value: 2}
