# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaHostAllocFlags
doc: How cudaHostAlloc pins, maps and caches host memory.
kind: flags
repr: u32
variants:
  - {name: cudaHostAllocDefault, value: 0x0}
  - {name: cudaHostAllocPortable, value: 0x1}
  - {name: cudaHostAllocMapped, value: 0x2}
  - {name: cudaHostAllocWriteCombined, value: 0x4}
