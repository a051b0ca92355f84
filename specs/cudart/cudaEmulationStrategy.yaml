# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEmulationStrategy
aliases: [cudaEmulationStrategy_t]
doc: How readily a math library emulates floating point with lower-precision hardware.
repr: u32
since: "13.0"
variants:
  - {name: CUDA_EMULATION_STRATEGY_DEFAULT, value: 0}
  - {name: CUDA_EMULATION_STRATEGY_PERFORMANT, value: 1}
  - {name: CUDA_EMULATION_STRATEGY_EAGER, value: 2}
