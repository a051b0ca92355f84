# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaStreamAttrID
doc: A setting of a stream; later a name for cudaLaunchAttributeID.
repr: u32
removed: "11.8"
variants:
  - {name: cudaStreamAttributeAccessPolicyWindow, value: 1}
  - {name: cudaStreamAttributeSynchronizationPolicy, value: 3}
