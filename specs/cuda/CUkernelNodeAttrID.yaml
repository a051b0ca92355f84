# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUkernelNodeAttrID
aliases: [CUkernelNodeAttrID_enum]
doc: A setting of a graph's kernel node; later a name for CUlaunchAttributeID.
repr: u32
removed: "11.8"
variants:
  - {name: CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW, value: 1}
  - {name: CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, value: 2}
  - {name: CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, value: 8}
