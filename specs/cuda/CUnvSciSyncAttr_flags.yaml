# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUnvSciSyncAttr_flags
doc: Whether CUDA will signal an NvSciSync object, wait on it, or both.
kind: flags
repr: u32
variants:
  - {name: CUDA_NVSCISYNC_ATTR_SIGNAL, value: 0x1}
  - {name: CUDA_NVSCISYNC_ATTR_WAIT, value: 0x2}
