# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeCostPenaltyIntel
doc: How strongly Intel's motion estimation favours vectors near the predicted one.
repr: u32
variants:
  - {name: NoneType, c_name: CL_ME_COST_PENALTY_NONE_INTEL, value: 0, extension: cl_intel_advanced_motion_estimation}
  - {name: Low, c_name: CL_ME_COST_PENALTY_LOW_INTEL, value: 1, extension: cl_intel_advanced_motion_estimation}
  - {name: Normal, c_name: CL_ME_COST_PENALTY_NORMAL_INTEL, value: 2, extension: cl_intel_advanced_motion_estimation}
  - {name: High, c_name: CL_ME_COST_PENALTY_HIGH_INTEL, value: 3, extension: cl_intel_advanced_motion_estimation}
