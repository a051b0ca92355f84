# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUipcMem_flags
aliases: [CUipcMem_flags_enum]
doc: Options for opening another process's allocation with cuIpcOpenMemHandle.
kind: flags
repr: u32
variants:
  - {name: CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS, value: 0x1}
