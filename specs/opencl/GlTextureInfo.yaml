# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: GlTextureInfo
c_name: cl_gl_texture_info
doc: What to ask clGetGLTextureInfo about the OpenGL texture behind an image.
repr: u32
variants:
  - {name: TextureTarget, c_name: CL_GL_TEXTURE_TARGET, value: 0x2004, extension: cl_khr_gl_sharing}
  - {name: MipmapLevel, c_name: CL_GL_MIPMAP_LEVEL, value: 0x2005, extension: cl_khr_gl_sharing}
  - {name: NumSamples, c_name: CL_GL_NUM_SAMPLES, value: 0x2012, extension: cl_khr_gl_msaa_sharing}
