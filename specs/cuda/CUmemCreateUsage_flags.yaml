# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemCreateUsage_flags
doc: Special purposes that an allocation from cuMemCreate must be fit for.
kind: flags
repr: u32
variants:
  - {name: CU_MEM_CREATE_USAGE_TILE_POOL, value: 0x1}
  - {name: CU_MEM_CREATE_USAGE_HW_DECOMPRESS, value: 0x2, since: "12.8"}
  - {name: CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE, value: 0x4, since: "13.4"}
