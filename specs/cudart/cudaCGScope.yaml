# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaCGScope
doc: The set of threads that a cooperative group spans.
repr: u32
variants:
  - {name: cudaCGScopeInvalid, value: 0}
  - {name: cudaCGScopeGrid, value: 1}
  - {name: cudaCGScopeReserved, value: 2, since: "13.0"}
  - {name: cudaCGScopeMultiGrid, value: 2, removed: "13.0"}
