# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUGPUDirectRDMAWritesOrdering
aliases: [CUGPUDirectRDMAWritesOrdering_enum]
doc: Who sees GPUDirect RDMA writes in order without a flush.
repr: u32
variants:
  - {name: CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE, value: 0}
  - {name: CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER, value: 100}
  - {name: CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES, value: 200}
