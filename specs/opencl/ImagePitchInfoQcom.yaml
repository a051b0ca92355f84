# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ImagePitchInfoQcom
c_name: cl_image_pitch_info_qcom
doc: Which alignment to ask clGetDeviceImageInfoQCOM for before laying out an image in external memory.
repr: u32
variants:
  - {name: RowAlignment, c_name: CL_IMAGE_ROW_ALIGNMENT_QCOM, value: 0x40A2, extension: cl_qcom_ext_host_ptr}
  - {name: SliceAlignment, c_name: CL_IMAGE_SLICE_ALIGNMENT_QCOM, value: 0x40A3, extension: cl_qcom_ext_host_ptr}
