# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamAttrID
aliases: [CUstreamAttrID_enum]
doc: A setting of a stream; later a name for CUlaunchAttributeID.
repr: u32
removed: "11.8"
variants:
  - {name: CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, value: 1}
  - {name: CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, value: 3}
