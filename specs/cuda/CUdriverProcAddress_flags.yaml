# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdriverProcAddress_flags
aliases: [CUdriverProcAddress_flags_enum]
doc: Which default-stream flavour of a function cuGetProcAddress looks up.
kind: flags
repr: u32
variants:
  - {name: CU_GET_PROC_ADDRESS_DEFAULT, value: 0x0}
  - {name: CU_GET_PROC_ADDRESS_LEGACY_STREAM, value: 0x1}
  - {name: CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, value: 0x2}
