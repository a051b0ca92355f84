# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSharedCarveout
doc: Named points on the percentage of on-chip memory to use as shared memory.
repr: i32
variants:
  - {name: cudaSharedmemCarveoutDefault, value: -1}
  - {name: cudaSharedmemCarveoutMaxShared, value: 100}
  - {name: cudaSharedmemCarveoutMaxL1, value: 0}
