# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemcpySrcAccessOrder
doc: When a batched copy may read its source.
repr: u32
since: "12.8"
variants:
  - {name: cudaMemcpySrcAccessOrderInvalid, value: 0x0}
  - {name: cudaMemcpySrcAccessOrderStream, value: 0x1}
  - {name: cudaMemcpySrcAccessOrderDuringApiCall, value: 0x2}
  - {name: cudaMemcpySrcAccessOrderAny, value: 0x3}
  - {name: cudaMemcpySrcAccessOrderMax, value: 0x7FFFFFFF, role: sentinel}
