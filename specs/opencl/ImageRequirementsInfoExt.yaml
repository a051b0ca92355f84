# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ImageRequirementsInfoExt
c_name: cl_image_requirements_info_ext
doc: Which limit or alignment to ask clGetImageRequirementsInfoEXT for before creating an image.
repr: u32
variants:
  - {name: RowPitchAlignment, c_name: CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT, value: 0x1290, extension: cl_ext_image_requirements_info}
  - {name: SlicePitchAlignment, c_name: CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT, value: 0x1291, extension: cl_ext_image_from_buffer}
  - {name: BaseAddressAlignment, c_name: CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT, value: 0x1292, extension: cl_ext_image_requirements_info}
  - {name: Size, c_name: CL_IMAGE_REQUIREMENTS_SIZE_EXT, value: 0x12B2, extension: cl_ext_image_requirements_info}
  - {name: MaxWidth, c_name: CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT, value: 0x12B3, extension: cl_ext_image_requirements_info}
  - {name: MaxHeight, c_name: CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT, value: 0x12B4, extension: cl_ext_image_requirements_info}
  - {name: MaxDepth, c_name: CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT, value: 0x12B5, extension: cl_ext_image_requirements_info}
  - {name: MaxArraySize, c_name: CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT, value: 0x12B6, extension: cl_ext_image_requirements_info}
