# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmem_range_attribute
aliases: [CUmem_range_attribute_enum]
doc: A hint or prefetch target to read back from a range of managed memory.
repr: u32
variants:
  - {name: CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, value: 1}
  - {name: CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, value: 2}
  - {name: CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY, value: 3}
  - {name: CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION, value: 4}
  - {name: CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE, value: 5, since: "12.2"}
  - {name: CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID, value: 6, since: "12.2"}
  - {name: CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE, value: 7, since: "12.2"}
  - {name: CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID, value: 8, since: "12.2"}
