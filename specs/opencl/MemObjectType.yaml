# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemObjectType
c_name: cl_mem_object_type
doc: Whether a memory object is a buffer, a pipe or an image, and of what shape.
repr: u32
since: "1.0"
variants:
  - {name: Buffer, c_name: CL_MEM_OBJECT_BUFFER, value: 0x10F0}
  - {name: Image2d, c_name: CL_MEM_OBJECT_IMAGE2D, value: 0x10F1}
  - {name: Image3d, c_name: CL_MEM_OBJECT_IMAGE3D, value: 0x10F2}
  - {name: Image2dArray, c_name: CL_MEM_OBJECT_IMAGE2D_ARRAY, value: 0x10F3, since: "1.2"}
  - {name: Image1d, c_name: CL_MEM_OBJECT_IMAGE1D, value: 0x10F4, since: "1.2"}
  - {name: Image1dArray, c_name: CL_MEM_OBJECT_IMAGE1D_ARRAY, value: 0x10F5, since: "1.2"}
  - {name: Image1dBuffer, c_name: CL_MEM_OBJECT_IMAGE1D_BUFFER, value: 0x10F6, since: "1.2"}
  - {name: Pipe, c_name: CL_MEM_OBJECT_PIPE, value: 0x10F7, since: "2.0"}
