# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUcigDataType
aliases: [CUcigDataType_enum]
doc: The graphics object with which a CUDA-in-graphics context shares its scheduling.
repr: u32
since: "12.5"
variants:
  - {name: CIG_DATA_TYPE_D3D12_COMMAND_QUEUE, value: 0x1}
  - {name: CIG_DATA_TYPE_NV_BLOB, value: 0x2, since: "12.9"}
