# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaComputeMode
doc: How many threads or processes may use a device at once.
repr: u32
variants:
  - {name: cudaComputeModeDefault, value: 0}
  - {name: cudaComputeModeExclusive, value: 1}
  - {name: cudaComputeModeProhibited, value: 2}
  - {name: cudaComputeModeExclusiveProcess, value: 3}
