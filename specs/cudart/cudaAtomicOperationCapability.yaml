# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaAtomicOperationCapability
doc: The operand kinds and sizes for which a link performs an atomic operation natively.
kind: flags
repr: u32
since: "13.0"
variants:
  - {name: cudaAtomicCapabilitySigned, value: 0x1}
  - {name: cudaAtomicCapabilityUnsigned, value: 0x2}
  - {name: cudaAtomicCapabilityReduction, value: 0x4}
  - {name: cudaAtomicCapabilityScalar32, value: 0x8}
  - {name: cudaAtomicCapabilityScalar64, value: 0x10}
  - {name: cudaAtomicCapabilityScalar128, value: 0x20}
  - {name: cudaAtomicCapabilityVector32x4, value: 0x40}
