# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: AvcMeVersionIntel
doc: The revision of H.264 motion estimation built-ins that kernels can call on an Intel GPU.
repr: u32
variants:
  - {name: Version0, c_name: CL_AVC_ME_VERSION_0_INTEL, value: 0, extension: cl_intel_device_side_avc_motion_estimation}
  - {name: Version1, c_name: CL_AVC_ME_VERSION_1_INTEL, value: 1, extension: cl_intel_device_side_avc_motion_estimation}
