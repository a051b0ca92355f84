# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeInputModeIntel
doc: Which reference frames Intel's motion estimation compares a block with in a skip check.
repr: u32
variants:
  - {name: ForwardInputMode, c_name: CL_ME_FORWARD_INPUT_MODE_INTEL, value: 1, extension: cl_intel_advanced_motion_estimation}
  - {name: BackwardInputMode, c_name: CL_ME_BACKWARD_INPUT_MODE_INTEL, value: 2, extension: cl_intel_advanced_motion_estimation}
  - {name: BidirectionInputMode, c_name: CL_ME_BIDIRECTION_INPUT_MODE_INTEL, value: 3, extension: cl_intel_advanced_motion_estimation}
