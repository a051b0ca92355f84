# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemPoolAttr
doc: A reuse policy, usage counter or property of a stream-ordered memory pool.
repr: u32
variants:
  - {name: cudaMemPoolReuseFollowEventDependencies, value: 0x1}
  - {name: cudaMemPoolReuseAllowOpportunistic, value: 0x2}
  - {name: cudaMemPoolReuseAllowInternalDependencies, value: 0x3}
  - {name: cudaMemPoolAttrReleaseThreshold, value: 0x4}
  - {name: cudaMemPoolAttrReservedMemCurrent, value: 0x5}
  - {name: cudaMemPoolAttrReservedMemHigh, value: 0x6}
  - {name: cudaMemPoolAttrUsedMemCurrent, value: 0x7}
  - {name: cudaMemPoolAttrUsedMemHigh, value: 0x8}
  - {name: cudaMemPoolAttrAllocationType, value: 0x9, since: "13.2"}
  - {name: cudaMemPoolAttrExportHandleTypes, value: 0xA, since: "13.2"}
  - {name: cudaMemPoolAttrLocationId, value: 0xB, since: "13.2"}
  - {name: cudaMemPoolAttrLocationType, value: 0xC, since: "13.2"}
  - {name: cudaMemPoolAttrMaxPoolSize, value: 0xD, since: "13.2"}
  - {name: cudaMemPoolAttrHwDecompressEnabled, value: 0xE, since: "13.2"}
  - {name: cudaMemPoolAttrLocalityDomainId, value: 0xF, since: "13.4"}
