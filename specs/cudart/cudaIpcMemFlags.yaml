# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaIpcMemFlags
doc: Options for opening another process's allocation with cudaIpcOpenMemHandle.
kind: flags
repr: u32
variants:
  - {name: cudaIpcMemLazyEnablePeerAccess, value: 0x1}
