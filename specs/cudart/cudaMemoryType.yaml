# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemoryType
doc: What cudaPointerGetAttributes found behind an address.
repr: u32
variants:
  - {name: cudaMemoryTypeUnregistered, value: 0}
  - {name: cudaMemoryTypeHost, value: 1}
  - {name: cudaMemoryTypeDevice, value: 2}
  - {name: cudaMemoryTypeManaged, value: 3}
