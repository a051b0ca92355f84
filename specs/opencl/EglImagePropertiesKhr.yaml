# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: EglImagePropertiesKhr
c_name: cl_egl_image_properties_khr
doc: Keys of the property list of clCreateFromEGLImageKHR.
repr: i64
variants:
  - {name: YuvPlaneIntel, c_name: CL_EGL_YUV_PLANE_INTEL, value: 0x4107, extension: cl_intel_egl_image_yuv}
