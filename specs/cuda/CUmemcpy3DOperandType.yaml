# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemcpy3DOperandType
aliases: [CUmemcpy3DOperandType_enum]
doc: Whether one side of a batched 3D copy is a pointer or an array.
repr: u32
since: "12.8"
variants:
  - {name: CU_MEMCPY_OPERAND_TYPE_POINTER, value: 0x1}
  - {name: CU_MEMCPY_OPERAND_TYPE_ARRAY, value: 0x2}
  - {name: CU_MEMCPY_OPERAND_TYPE_MAX, value: 0x7FFFFFFF, role: sentinel}
