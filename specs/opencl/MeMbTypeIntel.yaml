# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeMbTypeIntel
doc: The size in pixels of the blocks that each get a vector from Intel's motion estimation.
repr: u32
variants:
  - {name: Type16x16, c_name: CL_ME_MB_TYPE_16x16_INTEL, value: 0, extension: cl_intel_motion_estimation}
  - {name: Type8x8, c_name: CL_ME_MB_TYPE_8x8_INTEL, value: 1, extension: cl_intel_motion_estimation}
  - {name: Type4x4, c_name: CL_ME_MB_TYPE_4x4_INTEL, value: 2, extension: cl_intel_motion_estimation}
