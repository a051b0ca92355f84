# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeSadAdjustModeIntel
doc: Whether Intel's motion estimation transforms pixel differences before it sums them.
repr: u32
variants:
  - {name: NoneType, c_name: CL_ME_SAD_ADJUST_MODE_NONE_INTEL, value: 0, extension: cl_intel_motion_estimation}
  - {name: Haar, c_name: CL_ME_SAD_ADJUST_MODE_HAAR_INTEL, value: 1, extension: cl_intel_motion_estimation}
