# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemcpyKind
doc: The direction of a copy, given outright or inferred from the pointers.
repr: u32
variants:
  - {name: cudaMemcpyHostToHost, value: 0}
  - {name: cudaMemcpyHostToDevice, value: 1}
  - {name: cudaMemcpyDeviceToHost, value: 2}
  - {name: cudaMemcpyDeviceToDevice, value: 3}
  - {name: cudaMemcpyDefault, value: 4}
