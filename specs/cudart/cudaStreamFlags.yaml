# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaStreamFlags
doc: Whether a new stream waits for work in the legacy default stream.
kind: flags
repr: u32
variants:
  - {name: cudaStreamDefault, value: 0x0}
  - {name: cudaStreamNonBlocking, value: 0x1}
