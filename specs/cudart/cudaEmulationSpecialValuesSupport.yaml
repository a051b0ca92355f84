# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEmulationSpecialValuesSupport
aliases: [cudaEmulationSpecialValuesSupport_t]
doc: Which of infinity and NaN emulated floating point must carry through correctly.
kind: flags
repr: u32
since: "13.0"
variants:
  - {name: CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT, value: 0xFFFF, role: mask}
  - {name: CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE, value: 0}
  - {name: CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY, value: 1}
  - {name: CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN, value: 2}
