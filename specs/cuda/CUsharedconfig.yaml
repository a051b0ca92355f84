# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUsharedconfig
aliases: [CUsharedconfig_enum]
doc: The width of shared memory banks, on the old GPUs that could switch it.
repr: u32
variants:
  - {name: CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE, value: 0x0}
  - {name: CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE, value: 0x1}
  - {name: CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE, value: 0x2}
