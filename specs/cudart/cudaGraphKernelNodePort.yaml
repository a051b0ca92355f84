# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphKernelNodePort
doc: The moment in a kernel node's run at which an outgoing edge fires.
repr: u32
since: "12.3"
variants:
  - {name: cudaGraphKernelNodePortDefault, value: 0}
  - {name: cudaGraphKernelNodePortProgrammatic, value: 1}
  - {name: cudaGraphKernelNodePortLaunchCompletion, value: 2}
