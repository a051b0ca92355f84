# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUflushGPUDirectRDMAWritesScope
aliases: [CUflushGPUDirectRDMAWritesScope_enum]
doc: Who must see pending GPUDirect RDMA writes once a flush returns.
repr: u32
variants:
  - {name: CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER, value: 100}
  - {name: CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES, value: 200}
