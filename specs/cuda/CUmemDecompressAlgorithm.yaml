# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemDecompressAlgorithm
aliases: [CUmemDecompressAlgorithm_enum]
doc: The formats that a GPU's decompression engine can decode.
kind: flags
repr: u32
since: "12.8"
variants:
  - {name: CU_MEM_DECOMPRESS_UNSUPPORTED, value: 0x0}
  - {name: CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE, value: 0x1}
  - {name: CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY, value: 0x2}
  - {name: CU_MEM_DECOMPRESS_ALGORITHM_LZ4, value: 0x4, since: "12.9"}
