# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGPUDirectRDMAWritesOrdering
doc: Who sees GPUDirect RDMA writes in order without a flush.
repr: u32
variants:
  - {name: cudaGPUDirectRDMAWritesOrderingNone, value: 0}
  - {name: cudaGPUDirectRDMAWritesOrderingOwner, value: 100}
  - {name: cudaGPUDirectRDMAWritesOrderingAllDevices, value: 200}
