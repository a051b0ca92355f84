# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphExecUpdateResult
doc: Why an executable graph could not be updated in place, or that it could.
repr: u32
variants:
  - {name: cudaGraphExecUpdateSuccess, value: 0x0}
  - {name: cudaGraphExecUpdateError, value: 0x1}
  - {name: cudaGraphExecUpdateErrorTopologyChanged, value: 0x2}
  - {name: cudaGraphExecUpdateErrorNodeTypeChanged, value: 0x3}
  - {name: cudaGraphExecUpdateErrorFunctionChanged, value: 0x4}
  - {name: cudaGraphExecUpdateErrorParametersChanged, value: 0x5}
  - {name: cudaGraphExecUpdateErrorNotSupported, value: 0x6}
  - {name: cudaGraphExecUpdateErrorUnsupportedFunctionChange, value: 0x7}
  - {name: cudaGraphExecUpdateErrorAttributesChanged, value: 0x8}
