# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaExternalMemoryFlags
doc: Whether imported memory is dedicated to a single image or buffer.
kind: flags
repr: u32
variants:
  - {name: cudaExternalMemoryDedicated, value: 0x1}
