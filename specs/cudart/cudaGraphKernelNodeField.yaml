# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphKernelNodeField
doc: The part of a kernel node that device code updates.
repr: u32
since: "12.4"
variants:
  - {name: cudaGraphKernelNodeFieldInvalid, value: 0}
  - {name: cudaGraphKernelNodeFieldGridDim, value: 1}
  - {name: cudaGraphKernelNodeFieldParam, value: 2}
  - {name: cudaGraphKernelNodeFieldEnabled, value: 3}
