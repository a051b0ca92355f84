# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDevWorkqueueConfigScope
doc: How green contexts share a device's work queues.
repr: u32
since: "13.1"
variants:
  - {name: cudaDevWorkqueueConfigScopeDeviceCtx, value: 0}
  - {name: cudaDevWorkqueueConfigScopeGreenCtxBalanced, value: 1}
