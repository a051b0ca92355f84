# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeCostPrecisionIntel
doc: The unit of distance in which Intel's motion estimation charges for straying from the predicted vector.
repr: u32
variants:
  - {name: Qpel, c_name: CL_ME_COST_PRECISION_QPEL_INTEL, value: 0, extension: cl_intel_advanced_motion_estimation}
  - {name: Hpel, c_name: CL_ME_COST_PRECISION_HPEL_INTEL, value: 1, extension: cl_intel_advanced_motion_estimation}
  - {name: Pel, c_name: CL_ME_COST_PRECISION_PEL_INTEL, value: 2, extension: cl_intel_advanced_motion_estimation}
  - {name: Dpel, c_name: CL_ME_COST_PRECISION_DPEL_INTEL, value: 3, extension: cl_intel_advanced_motion_estimation}
