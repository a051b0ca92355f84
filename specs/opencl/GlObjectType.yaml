# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: GlObjectType
c_name: cl_gl_object_type
doc: The kind of OpenGL object that a shared memory object was made from.
repr: u32
variants:
  - {name: Buffer, c_name: CL_GL_OBJECT_BUFFER, value: 0x2000, extension: cl_khr_gl_sharing}
  - {name: Texture2d, c_name: CL_GL_OBJECT_TEXTURE2D, value: 0x2001, extension: cl_khr_gl_sharing}
  - {name: Texture3d, c_name: CL_GL_OBJECT_TEXTURE3D, value: 0x2002, extension: cl_khr_gl_sharing}
  - {name: Renderbuffer, c_name: CL_GL_OBJECT_RENDERBUFFER, value: 0x2003, extension: cl_khr_gl_sharing}
  - {name: Texture2dArray, c_name: CL_GL_OBJECT_TEXTURE2D_ARRAY, value: 0x200E, extension: cl_khr_gl_sharing}
  - {name: Texture1d, c_name: CL_GL_OBJECT_TEXTURE1D, value: 0x200F, extension: cl_khr_gl_sharing}
  - {name: Texture1dArray, c_name: CL_GL_OBJECT_TEXTURE1D_ARRAY, value: 0x2010, extension: cl_khr_gl_sharing}
  - {name: TextureBuffer, c_name: CL_GL_OBJECT_TEXTURE_BUFFER, value: 0x2011, extension: cl_khr_gl_sharing}
