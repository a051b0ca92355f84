# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: GlContextInfo
c_name: cl_gl_context_info
doc: What to ask clGetGLContextInfoKHR when looking for devices that can share with an OpenGL context.
repr: u32
variants:
  - {name: CurrentDeviceForGlContextKhr, c_name: CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, value: 0x2006, extension: cl_khr_gl_sharing}
  - {name: DevicesForGlContextKhr, c_name: CL_DEVICES_FOR_GL_CONTEXT_KHR, value: 0x2007, extension: cl_khr_gl_sharing}
