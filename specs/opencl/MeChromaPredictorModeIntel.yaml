# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeChromaPredictorModeIntel
doc: The H.264 intra prediction that Intel's motion estimation found best for a block's colour.
repr: u32
variants:
  - {name: Dc, c_name: CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL, value: 0, extension: cl_intel_advanced_motion_estimation}
  - {name: Horizontal, c_name: CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL, value: 1, extension: cl_intel_advanced_motion_estimation}
  - {name: Vertical, c_name: CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL, value: 2, extension: cl_intel_advanced_motion_estimation}
  - {name: Plane, c_name: CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL, value: 3, extension: cl_intel_advanced_motion_estimation}
