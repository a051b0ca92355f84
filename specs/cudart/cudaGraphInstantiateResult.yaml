# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphInstantiateResult
doc: Why a graph could not be made executable, or that it could.
repr: u32
since: "12.0"
variants:
  - {name: cudaGraphInstantiateSuccess, value: 0}
  - {name: cudaGraphInstantiateError, value: 1}
  - {name: cudaGraphInstantiateInvalidStructure, value: 2}
  - {name: cudaGraphInstantiateNodeOperationNotSupported, value: 3}
  - {name: cudaGraphInstantiateMultipleDevicesNotSupported, value: 4}
  - {name: cudaGraphInstantiateConditionalHandleUnused, value: 5, since: "12.8"}
