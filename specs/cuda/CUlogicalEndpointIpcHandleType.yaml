# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlogicalEndpointIpcHandleType
aliases: [CUlogicalEndpointIpcHandleType_enum]
doc: The kind of handle through which a logical endpoint is shared between processes.
repr: u32
since: "13.3"
variants:
  - {name: CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE, value: 0}
  - {name: CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC, value: 1}
