# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphNodeType
doc: The kind of work that a graph node performs.
repr: u32
variants:
  - {name: cudaGraphNodeTypeKernel, value: 0x0}
  - {name: cudaGraphNodeTypeMemcpy, value: 0x1}
  - {name: cudaGraphNodeTypeMemset, value: 0x2}
  - {name: cudaGraphNodeTypeHost, value: 0x3}
  - {name: cudaGraphNodeTypeGraph, value: 0x4}
  - {name: cudaGraphNodeTypeEmpty, value: 0x5}
  - {name: cudaGraphNodeTypeWaitEvent, value: 0x6}
  - {name: cudaGraphNodeTypeEventRecord, value: 0x7}
  - {name: cudaGraphNodeTypeExtSemaphoreSignal, value: 0x8}
  - {name: cudaGraphNodeTypeExtSemaphoreWait, value: 0x9}
  - {name: cudaGraphNodeTypeMemAlloc, value: 0xA}
  - {name: cudaGraphNodeTypeMemFree, value: 0xB}
  - {name: cudaGraphNodeTypeConditional, value: 0xD, since: "12.3"}
  - {name: cudaGraphNodeTypeMemcpyBatch, value: 0xE, since: "13.5"}
  - {name: cudaGraphNodeTypeReserved16, value: 0x10, since: "13.3"}
  - {name: cudaGraphNodeTypeExternalEngine, value: 0x11, since: "13.5"}
  - {name: cudaGraphNodeTypeCount, value: 0x12, role: sentinel, was: [{before: "12.3", value: 0xC}, {before: "13.3", value: 0xE}, {before: "13.5", value: 0x11}]}
