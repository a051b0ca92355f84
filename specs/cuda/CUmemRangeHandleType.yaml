# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemRangeHandleType
aliases: [CUmemRangeHandleType_enum]
doc: The kind of OS handle to obtain for a range of device addresses.
repr: u32
variants:
  - {name: CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, value: 0x1}
  - {name: CU_MEM_RANGE_HANDLE_TYPE_MAX, value: 0x7FFFFFFF, role: sentinel}
