# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaLaunchAttributeID
aliases: [cudaStreamAttrID, cudaKernelNodeAttrID]
doc: A setting of a kernel launch, a graph's kernel node or a stream.
repr: u32
since: "11.8"
variants:
  - {name: cudaLaunchAttributeIgnore, value: 0}
  - {name: cudaLaunchAttributeAccessPolicyWindow, value: 1}
  - {name: cudaLaunchAttributeCooperative, value: 2}
  - {name: cudaLaunchAttributeSynchronizationPolicy, value: 3}
  - {name: cudaLaunchAttributeClusterDimension, value: 4}
  - {name: cudaLaunchAttributeClusterSchedulingPolicyPreference, value: 5}
  - {name: cudaLaunchAttributeProgrammaticStreamSerialization, value: 6}
  - {name: cudaLaunchAttributeProgrammaticEvent, value: 7}
  - {name: cudaLaunchAttributePriority, value: 8}
  - {name: cudaLaunchAttributeMemSyncDomainMap, value: 9, since: "12.0"}
  - {name: cudaLaunchAttributeMemSyncDomain, value: 10, since: "12.0"}
  - {name: cudaLaunchAttributePreferredClusterDimension, value: 11, since: "12.8"}
  - {name: cudaLaunchAttributeLaunchCompletionEvent, value: 12, since: "12.3"}
  - {name: cudaLaunchAttributeDeviceUpdatableKernelNode, value: 13, since: "12.4"}
  - {name: cudaLaunchAttributePreferredSharedMemoryCarveout, value: 14, since: "12.5"}
  - {name: cudaLaunchAttributeNvlinkUtilCentricScheduling, value: 16, since: "13.0"}
  - {name: cudaLaunchAttributePortableClusterSizeMode, value: 17, since: "13.2"}
  - {name: cudaLaunchAttributeSharedMemoryMode, value: 18, since: "13.2"}
  - {name: cudaStreamAttributeAccessPolicyWindow, alias_of: cudaLaunchAttributeAccessPolicyWindow}
  - {name: cudaStreamAttributeSynchronizationPolicy, alias_of: cudaLaunchAttributeSynchronizationPolicy}
  - {name: cudaStreamAttributeMemSyncDomainMap, alias_of: cudaLaunchAttributeMemSyncDomainMap, since: "12.0"}
  - {name: cudaStreamAttributeMemSyncDomain, alias_of: cudaLaunchAttributeMemSyncDomain, since: "12.0"}
  - {name: cudaStreamAttributePriority, alias_of: cudaLaunchAttributePriority, since: "12.0"}
  - {name: cudaKernelNodeAttributeAccessPolicyWindow, alias_of: cudaLaunchAttributeAccessPolicyWindow}
  - {name: cudaKernelNodeAttributeCooperative, alias_of: cudaLaunchAttributeCooperative}
  - {name: cudaKernelNodeAttributePriority, alias_of: cudaLaunchAttributePriority}
  - {name: cudaKernelNodeAttributeClusterDimension, alias_of: cudaLaunchAttributeClusterDimension}
  - {name: cudaKernelNodeAttributeClusterSchedulingPolicyPreference, alias_of: cudaLaunchAttributeClusterSchedulingPolicyPreference}
  - {name: cudaKernelNodeAttributeMemSyncDomainMap, alias_of: cudaLaunchAttributeMemSyncDomainMap, since: "12.0"}
  - {name: cudaKernelNodeAttributeMemSyncDomain, alias_of: cudaLaunchAttributeMemSyncDomain, since: "12.0"}
  - {name: cudaKernelNodeAttributePreferredSharedMemoryCarveout, alias_of: cudaLaunchAttributePreferredSharedMemoryCarveout, since: "12.5"}
  - {name: cudaKernelNodeAttributeDeviceUpdatableKernelNode, alias_of: cudaLaunchAttributeDeviceUpdatableKernelNode, since: "12.4"}
  - {name: cudaKernelNodeAttributeNvlinkUtilCentricScheduling, alias_of: cudaLaunchAttributeNvlinkUtilCentricScheduling, since: "13.0"}
