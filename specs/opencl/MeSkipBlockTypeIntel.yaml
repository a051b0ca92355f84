# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeSkipBlockTypeIntel
doc: The size in pixels of the blocks in the skip check of Intel's motion estimation.
repr: u32
variants:
  - {name: Type16x16, c_name: CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL, value: 0, extension: cl_intel_advanced_motion_estimation}
  - {name: Type8x8, c_name: CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL, value: 4, extension: cl_intel_advanced_motion_estimation}
