# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaFlushGPUDirectRDMAWritesOptions
doc: The ways in which a device can flush writes that arrive by GPUDirect RDMA.
kind: flags
repr: u32
variants:
  - {name: cudaFlushGPUDirectRDMAWritesOptionHost, value: 0x1}
  - {name: cudaFlushGPUDirectRDMAWritesOptionMemOps, value: 0x2}
