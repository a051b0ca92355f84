# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSharedMemConfig
doc: The width of shared memory banks, on the old GPUs that could switch it.
repr: u32
variants:
  - {name: cudaSharedMemBankSizeDefault, value: 0}
  - {name: cudaSharedMemBankSizeFourByte, value: 1}
  - {name: cudaSharedMemBankSizeEightByte, value: 2}
