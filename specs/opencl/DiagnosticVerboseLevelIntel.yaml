# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DiagnosticVerboseLevelIntel
c_name: cl_diagnostic_verbose_level_intel
doc: Which performance hints Intel's driver sends to the context's callback.
repr: u64
kind: flags
variants:
  - {name: Good, c_name: CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL, value: 0x1, extension: cl_intel_driver_diagnostics}
  - {name: Bad, c_name: CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL, value: 0x2, extension: cl_intel_driver_diagnostics}
  - {name: Neutral, c_name: CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL, value: 0x4, extension: cl_intel_driver_diagnostics}
  - {name: All, c_name: CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL, value: 0xFF, role: mask, extension: cl_intel_driver_diagnostics}
