# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemoryAdvise
doc: A placement hint for a range of managed memory.
repr: u32
variants:
  - {name: cudaMemAdviseSetReadMostly, value: 1}
  - {name: cudaMemAdviseUnsetReadMostly, value: 2}
  - {name: cudaMemAdviseSetPreferredLocation, value: 3}
  - {name: cudaMemAdviseUnsetPreferredLocation, value: 4}
  - {name: cudaMemAdviseSetAccessedBy, value: 5}
  - {name: cudaMemAdviseUnsetAccessedBy, value: 6}
