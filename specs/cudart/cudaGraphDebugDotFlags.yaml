# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphDebugDotFlags
doc: The details to include when a graph is written as a Graphviz file.
kind: flags
repr: u32
variants:
  - {name: cudaGraphDebugDotFlagsVerbose, value: 0x1}
  - {name: cudaGraphDebugDotFlagsKernelNodeParams, value: 0x4}
  - {name: cudaGraphDebugDotFlagsMemcpyNodeParams, value: 0x8}
  - {name: cudaGraphDebugDotFlagsMemsetNodeParams, value: 0x10}
  - {name: cudaGraphDebugDotFlagsHostNodeParams, value: 0x20}
  - {name: cudaGraphDebugDotFlagsEventNodeParams, value: 0x40}
  - {name: cudaGraphDebugDotFlagsExtSemasSignalNodeParams, value: 0x80}
  - {name: cudaGraphDebugDotFlagsExtSemasWaitNodeParams, value: 0x100}
  - {name: cudaGraphDebugDotFlagsKernelNodeAttributes, value: 0x200}
  - {name: cudaGraphDebugDotFlagsHandles, value: 0x400}
  - {name: cudaGraphDebugDotFlagsConditionalNodeParams, value: 0x8000, since: "12.3"}
  - {name: cudaGraphDebugDotFlagsMemcpyBatchNodeParams, value: 0x10000, since: "13.5"}
