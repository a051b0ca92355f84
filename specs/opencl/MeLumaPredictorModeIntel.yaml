# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeLumaPredictorModeIntel
doc: The H.264 intra prediction that Intel's motion estimation found best for a block's brightness.
repr: u32
variants:
  - {name: Vertical, c_name: CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL, value: 0, extension: cl_intel_advanced_motion_estimation}
  - {name: Horizontal, c_name: CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL, value: 1, extension: cl_intel_advanced_motion_estimation}
  - {name: Dc, c_name: CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL, value: 2, extension: cl_intel_advanced_motion_estimation}
  - {name: DiagonalDownLeft, c_name: CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL, value: 3, extension: cl_intel_advanced_motion_estimation}
  - {name: DiagonalDownRight, c_name: CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL, value: 4, extension: cl_intel_advanced_motion_estimation}
  - {name: Plane, c_name: CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL, alias_of: DiagonalDownRight, extension: cl_intel_advanced_motion_estimation}
  - {name: VerticalRight, c_name: CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL, value: 5, extension: cl_intel_advanced_motion_estimation}
  - {name: HorizontalDown, c_name: CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL, value: 6, extension: cl_intel_advanced_motion_estimation}
  - {name: VerticalLeft, c_name: CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL, value: 7, extension: cl_intel_advanced_motion_estimation}
  - {name: HorizontalUp, c_name: CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL, value: 8, extension: cl_intel_advanced_motion_estimation}
