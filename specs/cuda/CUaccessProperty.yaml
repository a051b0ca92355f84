# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUaccessProperty
aliases: [CUaccessProperty_enum]
doc: How long the L2 cache should try to keep data from an access policy window.
repr: u32
variants:
  - {name: CU_ACCESS_PROPERTY_NORMAL, value: 0}
  - {name: CU_ACCESS_PROPERTY_STREAMING, value: 1}
  - {name: CU_ACCESS_PROPERTY_PERSISTING, value: 2}
