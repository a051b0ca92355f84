# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUfabricCpyOperandType
aliases: [CUfabricCpyOperandType_enum]
doc: Whether one side of a fabric copy is a pointer or a logical endpoint.
repr: u32
since: "13.5"
variants:
  - {name: CU_FABRIC_COPY_OPERAND_TYPE_POINTER, value: 0x1}
  - {name: CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT, value: 0x2}
  - {name: CU_FABRIC_COPY_OPERAND_TYPE_MAX, value: 0x7FFFFFFF, role: sentinel}
