# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUflushGPUDirectRDMAWritesOptions
aliases: [CUflushGPUDirectRDMAWritesOptions_enum]
doc: The ways in which a device can flush writes that arrive by GPUDirect RDMA.
kind: flags
repr: u32
variants:
  - {name: CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST, value: 0x1}
  - {name: CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS, value: 0x2}
