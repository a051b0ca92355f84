# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemcpySrcAccessOrder
aliases: [CUmemcpySrcAccessOrder_enum]
doc: When a batched copy may read its source.
repr: u32
since: "12.8"
variants:
  - {name: CU_MEMCPY_SRC_ACCESS_ORDER_INVALID, value: 0x0}
  - {name: CU_MEMCPY_SRC_ACCESS_ORDER_STREAM, value: 0x1}
  - {name: CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL, value: 0x2}
  - {name: CU_MEMCPY_SRC_ACCESS_ORDER_ANY, value: 0x3}
  - {name: CU_MEMCPY_SRC_ACCESS_ORDER_MAX, value: 0x7FFFFFFF, role: sentinel}
