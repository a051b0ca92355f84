# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUflushGPUDirectRDMAWritesTarget
aliases: [CUflushGPUDirectRDMAWritesTarget_enum]
doc: Whose incoming GPUDirect RDMA writes a flush applies to.
repr: u32
variants:
  - {name: CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX, value: 0}
