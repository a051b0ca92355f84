# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeBidirWeightIntel
doc: How Intel's motion estimation blends its two reference frames, in 64ths.
repr: u32
variants:
  - {name: Quarter, c_name: CL_ME_BIDIR_WEIGHT_QUARTER_INTEL, value: 16, extension: cl_intel_advanced_motion_estimation}
  - {name: Third, c_name: CL_ME_BIDIR_WEIGHT_THIRD_INTEL, value: 21, extension: cl_intel_advanced_motion_estimation}
  - {name: Half, c_name: CL_ME_BIDIR_WEIGHT_HALF_INTEL, value: 32, extension: cl_intel_advanced_motion_estimation}
  - {name: TwoThird, c_name: CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL, value: 43, extension: cl_intel_advanced_motion_estimation}
  - {name: ThreeQuarter, c_name: CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL, value: 48, extension: cl_intel_advanced_motion_estimation}
