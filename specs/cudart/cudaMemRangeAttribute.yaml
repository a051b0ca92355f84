# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemRangeAttribute
doc: A hint or prefetch target to read back from a range of managed memory.
repr: u32
variants:
  - {name: cudaMemRangeAttributeReadMostly, value: 1}
  - {name: cudaMemRangeAttributePreferredLocation, value: 2}
  - {name: cudaMemRangeAttributeAccessedBy, value: 3}
  - {name: cudaMemRangeAttributeLastPrefetchLocation, value: 4}
  - {name: cudaMemRangeAttributePreferredLocationType, value: 5, since: "12.2"}
  - {name: cudaMemRangeAttributePreferredLocationId, value: 6, since: "12.2"}
  - {name: cudaMemRangeAttributeLastPrefetchLocationType, value: 7, since: "12.2"}
  - {name: cudaMemRangeAttributeLastPrefetchLocationId, value: 8, since: "12.2"}
