# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemAttachFlags
doc: Which streams may touch a managed allocation.
kind: flags
repr: u32
variants:
  - {name: cudaMemAttachGlobal, value: 0x1}
  - {name: cudaMemAttachHost, value: 0x2}
  - {name: cudaMemAttachSingle, value: 0x4}
