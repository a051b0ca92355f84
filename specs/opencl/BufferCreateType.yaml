# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: BufferCreateType
c_name: cl_buffer_create_type
doc: How clCreateSubBuffer should read its description of the sub-buffer.
repr: u32
since: "1.1"
variants:
  - {name: Region, c_name: CL_BUFFER_CREATE_TYPE_REGION, value: 0x1220}
