# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEmulationMantissaControl
aliases: [cudaEmulationMantissaControl_t]
doc: Whether emulated floating point picks its mantissa width at run time or keeps a set one.
repr: u32
since: "13.0"
variants:
  - {name: CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC, value: 0}
  - {name: CUDA_EMULATION_MANTISSA_CONTROL_FIXED, value: 1}
