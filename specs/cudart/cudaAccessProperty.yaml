# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaAccessProperty
doc: How long the L2 cache should try to keep data from an access policy window.
repr: u32
variants:
  - {name: cudaAccessPropertyNormal, value: 0}
  - {name: cudaAccessPropertyStreaming, value: 1}
  - {name: cudaAccessPropertyPersisting, value: 2}
