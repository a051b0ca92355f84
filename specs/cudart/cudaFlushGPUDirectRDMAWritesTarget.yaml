# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaFlushGPUDirectRDMAWritesTarget
doc: Whose incoming GPUDirect RDMA writes a flush applies to.
repr: u32
variants:
  - {name: cudaFlushGPUDirectRDMAWritesTargetCurrentDevice, value: 0}
