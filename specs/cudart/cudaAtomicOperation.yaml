# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaAtomicOperation
doc: An atomic operation whose support across a link can be queried.
repr: u32
since: "13.0"
variants:
  - {name: cudaAtomicOperationIntegerAdd, value: 0}
  - {name: cudaAtomicOperationIntegerMin, value: 1}
  - {name: cudaAtomicOperationIntegerMax, value: 2}
  - {name: cudaAtomicOperationIntegerIncrement, value: 3}
  - {name: cudaAtomicOperationIntegerDecrement, value: 4}
  - {name: cudaAtomicOperationAnd, value: 5}
  - {name: cudaAtomicOperationOr, value: 6}
  - {name: cudaAtomicOperationXOR, value: 7}
  - {name: cudaAtomicOperationExchange, value: 8}
  - {name: cudaAtomicOperationCAS, value: 9}
  - {name: cudaAtomicOperationFloatAdd, value: 10}
  - {name: cudaAtomicOperationFloatMin, value: 11}
  - {name: cudaAtomicOperationFloatMax, value: 12}
