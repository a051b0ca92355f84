# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeSearchPathIntel
doc: How many pixels around a block Intel's motion estimation searches.
repr: u32
variants:
  - {name: Radius2_2, c_name: CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL, value: 0, extension: cl_intel_motion_estimation}
  - {name: Radius4_4, c_name: CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL, value: 1, extension: cl_intel_motion_estimation}
  - {name: Radius16_12, c_name: CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL, value: 5, extension: cl_intel_motion_estimation}
