# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdriverProcAddressQueryResult
aliases: [CUdriverProcAddressQueryResult_enum]
doc: Whether cuGetProcAddress found a function, and why not.
repr: u32
since: "12.0"
variants:
  - {name: CU_GET_PROC_ADDRESS_SUCCESS, value: 0}
  - {name: CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, value: 1}
  - {name: CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT, value: 2}
