# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemcpy3DOperandType
doc: Whether one side of a batched 3D copy is a pointer or an array.
repr: u32
since: "12.8"
variants:
  - {name: cudaMemcpyOperandTypePointer, value: 0x1}
  - {name: cudaMemcpyOperandTypeArray, value: 0x2}
  - {name: cudaMemcpyOperandTypeMax, value: 0x7FFFFFFF, role: sentinel}
