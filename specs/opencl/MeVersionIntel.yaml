# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeVersionIntel
doc: The revision of built-in motion estimation kernels that an Intel GPU offers.
repr: u32
variants:
  - {name: Legacy, c_name: CL_ME_VERSION_LEGACY_INTEL, value: 0, extension: cl_intel_advanced_motion_estimation}
  - {name: AdvancedVer1, c_name: CL_ME_VERSION_ADVANCED_VER_1_INTEL, value: 1, extension: cl_intel_advanced_motion_estimation}
  - {name: AdvancedVer2, c_name: CL_ME_VERSION_ADVANCED_VER_2_INTEL, value: 2, extension: cl_intel_advanced_motion_estimation}
