# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemAccessFlags
doc: The protection that one device has on a pool's memory.
repr: u32
variants:
  - {name: cudaMemAccessFlagsProtNone, value: 0}
  - {name: cudaMemAccessFlagsProtRead, value: 1}
  - {name: cudaMemAccessFlagsProtReadWrite, value: 3}
