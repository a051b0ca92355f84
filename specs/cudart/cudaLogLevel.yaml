# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaLogLevel
aliases: [CUDAlogLevel_enum]
doc: The severity of a message in the driver's error log.
repr: u32
since: "13.0"
variants:
  - {name: cudaLogLevelError, value: 0}
  - {name: cudaLogLevelWarning, value: 1}
