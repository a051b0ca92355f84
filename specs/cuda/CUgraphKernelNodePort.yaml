# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphKernelNodePort
doc: The moment in a kernel node's run at which an outgoing edge fires.
repr: u32
since: "12.3"
variants:
  - {name: CU_GRAPH_KERNEL_NODE_PORT_DEFAULT, value: 0}
  - {name: CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, value: 1}
  - {name: CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER, value: 2}
