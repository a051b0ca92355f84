# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: AcceleratorTypeIntel
c_name: cl_accelerator_type_intel
doc: Which fixed-function unit clCreateAcceleratorINTEL should open.
repr: u32
variants:
  - {name: MotionEstimation, c_name: CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL, value: 0, extension: cl_intel_motion_estimation}
