# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MipmapFilterModeImg
c_name: cl_mipmap_filter_mode_img
doc: How clEnqueueGenerateMipmapIMG shrinks each level to make the next.
repr: u32
variants:
  - {name: Any, c_name: CL_MIPMAP_FILTER_ANY_IMG, value: 0, extension: cl_img_generate_mipmap}
  - {name: Box, c_name: CL_MIPMAP_FILTER_BOX_IMG, value: 1, extension: cl_img_generate_mipmap}
