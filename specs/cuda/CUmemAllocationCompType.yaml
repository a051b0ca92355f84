# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemAllocationCompType
aliases: [CUmemAllocationCompType_enum]
doc: Whether the hardware should compress an allocation from cuMemCreate.
repr: u32
variants:
  - {name: CU_MEM_ALLOCATION_COMP_NONE, value: 0x0}
  - {name: CU_MEM_ALLOCATION_COMP_GENERIC, value: 0x1}
