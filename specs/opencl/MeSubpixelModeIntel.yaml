# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeSubpixelModeIntel
doc: Whether Intel's motion estimation refines vectors to whole, half or quarter pixels.
repr: u32
variants:
  - {name: Integer, c_name: CL_ME_SUBPIXEL_MODE_INTEGER_INTEL, value: 0, extension: cl_intel_motion_estimation}
  - {name: Hpel, c_name: CL_ME_SUBPIXEL_MODE_HPEL_INTEL, value: 1, extension: cl_intel_motion_estimation}
  - {name: Qpel, c_name: CL_ME_SUBPIXEL_MODE_QPEL_INTEL, value: 2, extension: cl_intel_motion_estimation}
