# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphMem_attribute
aliases: [CUgraphMem_attribute_enum]
doc: A counter of the memory that graph allocations use or reserve on a device.
repr: u32
variants:
  - {name: CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT, value: 0}
  - {name: CU_GRAPH_MEM_ATTR_USED_MEM_HIGH, value: 1}
  - {name: CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT, value: 2}
  - {name: CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, value: 3}
