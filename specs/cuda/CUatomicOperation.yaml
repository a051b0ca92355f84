# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUatomicOperation
aliases: [CUatomicOperation_enum]
doc: An atomic operation whose support across a link can be queried.
repr: u32
since: "13.0"
variants:
  - {name: CU_ATOMIC_OPERATION_INTEGER_ADD, value: 0}
  - {name: CU_ATOMIC_OPERATION_INTEGER_MIN, value: 1}
  - {name: CU_ATOMIC_OPERATION_INTEGER_MAX, value: 2}
  - {name: CU_ATOMIC_OPERATION_INTEGER_INCREMENT, value: 3}
  - {name: CU_ATOMIC_OPERATION_INTEGER_DECREMENT, value: 4}
  - {name: CU_ATOMIC_OPERATION_AND, value: 5}
  - {name: CU_ATOMIC_OPERATION_OR, value: 6}
  - {name: CU_ATOMIC_OPERATION_XOR, value: 7}
  - {name: CU_ATOMIC_OPERATION_EXCHANGE, value: 8}
  - {name: CU_ATOMIC_OPERATION_CAS, value: 9}
  - {name: CU_ATOMIC_OPERATION_FLOAT_ADD, value: 10}
  - {name: CU_ATOMIC_OPERATION_FLOAT_MIN, value: 11}
  - {name: CU_ATOMIC_OPERATION_FLOAT_MAX, value: 12}
  - {name: CU_ATOMIC_OPERATION_MAX, value: 13, role: sentinel}
