# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaOutputMode
aliases: [cudaOutputMode_t]
doc: The file format of the retired command-line profiler.
repr: u32
removed: "12.0"
variants:
  - {name: cudaKeyValuePair, value: 0x0}
  - {name: cudaCSV, value: 0x1}
