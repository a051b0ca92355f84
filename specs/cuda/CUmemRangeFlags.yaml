# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemRangeFlags
aliases: [CUmemRangeFlags_enum]
doc: Options for exporting an address range as a dma-buf.
kind: flags
repr: u32
since: "12.8"
variants:
  - {name: CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE, value: 0x1}
