# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUexternalMemory_flags
doc: Whether imported memory is dedicated to a single image or buffer.
kind: flags
repr: u32
variants:
  - {name: CUDA_EXTERNAL_MEMORY_DEDICATED, value: 0x1}
