# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphInstantiateFlags
doc: Options for turning a graph into an executable one.
kind: flags
repr: u32
variants:
  - {name: cudaGraphInstantiateFlagAutoFreeOnLaunch, value: 0x1}
  - {name: cudaGraphInstantiateFlagUpload, value: 0x2, since: "12.0"}
  - {name: cudaGraphInstantiateFlagDeviceLaunch, value: 0x4, since: "12.0"}
  - {name: cudaGraphInstantiateFlagUseNodePriority, value: 0x8}
