# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaKernelNodeAttrID
doc: A setting of a graph's kernel node; later a name for cudaLaunchAttributeID.
repr: u32
removed: "11.8"
variants:
  - {name: cudaKernelNodeAttributeAccessPolicyWindow, value: 1}
  - {name: cudaKernelNodeAttributeCooperative, value: 2}
  - {name: cudaKernelNodeAttributePriority, value: 8}
