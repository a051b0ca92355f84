# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaFuncAttribute
doc: A launch setting of a kernel, for cudaFuncSetAttribute.
repr: u32
variants:
  - {name: cudaFuncAttributeMaxDynamicSharedMemorySize, value: 8}
  - {name: cudaFuncAttributePreferredSharedMemoryCarveout, value: 9}
  - {name: cudaFuncAttributeClusterDimMustBeSet, value: 10, since: "11.8"}
  - {name: cudaFuncAttributeRequiredClusterWidth, value: 11, since: "11.8"}
  - {name: cudaFuncAttributeRequiredClusterHeight, value: 12, since: "11.8"}
  - {name: cudaFuncAttributeRequiredClusterDepth, value: 13, since: "11.8"}
  - {name: cudaFuncAttributeNonPortableClusterSizeAllowed, value: 14, since: "11.8"}
  - {name: cudaFuncAttributeClusterSchedulingPolicyPreference, value: 15, since: "11.8"}
  - {name: cudaFuncAttributeSharedMemoryMode, value: 16, since: "13.4"}
  - {name: cudaFuncAttributeMax, value: 17, role: sentinel, was: [{before: "11.8", value: 10}, {before: "13.4", value: 16}]}
