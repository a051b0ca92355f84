# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUcliqueType
aliases: [CUcliqueType_enum]
doc: The kind of fabric access that all GPUs of a clique have to each other.
repr: u32
since: "13.4"
variants:
  - {name: CU_CLIQUE_TYPE_UNICAST_POINTER, value: 0}
  - {name: CU_CLIQUE_TYPE_MULTICAST_POINTER, value: 1}
  - {name: CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT, value: 2}
  - {name: CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT, value: 3}
