# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemAllocationType
doc: Whether a pool's memory stays in place or may migrate.
repr: u32
variants:
  - {name: cudaMemAllocationTypeInvalid, value: 0x0}
  - {name: cudaMemAllocationTypePinned, value: 0x1}
  - {name: cudaMemAllocationTypeManaged, value: 0x2, since: "13.0"}
  - {name: cudaMemAllocationTypeMax, value: 0x7FFFFFFF, role: sentinel}
