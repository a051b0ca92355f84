# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaFlushGPUDirectRDMAWritesScope
doc: Who must see pending GPUDirect RDMA writes once a flush returns.
repr: u32
variants:
  - {name: cudaFlushGPUDirectRDMAWritesToOwner, value: 100}
  - {name: cudaFlushGPUDirectRDMAWritesToAllDevices, value: 200}
