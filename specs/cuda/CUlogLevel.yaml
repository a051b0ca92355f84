# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlogLevel
aliases: [CUlogLevel_enum]
doc: The severity of a message in the driver's error log.
repr: u32
since: "12.9"
variants:
  - {name: CU_LOG_LEVEL_ERROR, value: 0}
  - {name: CU_LOG_LEVEL_WARNING, value: 1}
