# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamCigDataType
aliases: [CUstreamCigDataType_enum]
doc: The graphics command list into which a CUDA-in-graphics stream is captured.
repr: u32
since: "13.2"
variants:
  - {name: STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST, value: 0x1}
  - {name: STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV, value: 0x2, since: "13.5"}
