# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDeviceP2PAttr
doc: A property of the link between two devices.
repr: u32
variants:
  - {name: cudaDevP2PAttrPerformanceRank, value: 1}
  - {name: cudaDevP2PAttrAccessSupported, value: 2}
  - {name: cudaDevP2PAttrNativeAtomicSupported, value: 3}
  - {name: cudaDevP2PAttrCudaArrayAccessSupported, value: 4}
  - {name: cudaDevP2PAttrOnlyPartialNativeAtomicSupported, value: 5, since: "13.0"}
