# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaNvSciSyncAttrFlags
doc: Whether CUDA will signal an NvSciSync object, wait on it, or both.
kind: flags
repr: u32
variants:
  - {name: cudaNvSciSyncAttrSignal, value: 0x1}
  - {name: cudaNvSciSyncAttrWait, value: 0x2}
