# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemAllocationGranularity_flags
aliases: [CUmemAllocationGranularity_flags_enum]
doc: Whether to ask for the smallest or the best-performing allocation step.
repr: u32
variants:
  - {name: CU_MEM_ALLOC_GRANULARITY_MINIMUM, value: 0x0}
  - {name: CU_MEM_ALLOC_GRANULARITY_RECOMMENDED, value: 0x1}
