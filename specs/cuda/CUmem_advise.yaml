# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmem_advise
aliases: [CUmem_advise_enum]
doc: A placement hint for a range of managed memory.
repr: u32
variants:
  - {name: CU_MEM_ADVISE_SET_READ_MOSTLY, value: 1}
  - {name: CU_MEM_ADVISE_UNSET_READ_MOSTLY, value: 2}
  - {name: CU_MEM_ADVISE_SET_PREFERRED_LOCATION, value: 3}
  - {name: CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION, value: 4}
  - {name: CU_MEM_ADVISE_SET_ACCESSED_BY, value: 5}
  - {name: CU_MEM_ADVISE_UNSET_ACCESSED_BY, value: 6}
