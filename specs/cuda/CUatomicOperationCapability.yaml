# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUatomicOperationCapability
aliases: [CUatomicOperationCapability_enum]
doc: The operand kinds and sizes for which a link performs an atomic operation natively.
kind: flags
repr: u32
since: "13.0"
variants:
  - {name: CU_ATOMIC_CAPABILITY_SIGNED, value: 0x1}
  - {name: CU_ATOMIC_CAPABILITY_UNSIGNED, value: 0x2}
  - {name: CU_ATOMIC_CAPABILITY_REDUCTION, value: 0x4}
  - {name: CU_ATOMIC_CAPABILITY_SCALAR_32, value: 0x8}
  - {name: CU_ATOMIC_CAPABILITY_SCALAR_64, value: 0x10}
  - {name: CU_ATOMIC_CAPABILITY_SCALAR_128, value: 0x20}
  - {name: CU_ATOMIC_CAPABILITY_VECTOR_32x4, value: 0x40}
