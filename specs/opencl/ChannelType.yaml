# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ChannelType
c_name: cl_channel_type
doc: How the components of a pixel are stored, and whether kernels see them as integers or floats.
repr: u32
variants:
  - {name: SnormInt8, c_name: CL_SNORM_INT8, value: 0x10D0, since: "1.0"}
  - {name: SnormInt16, c_name: CL_SNORM_INT16, value: 0x10D1, since: "1.0"}
  - {name: UnormInt8, c_name: CL_UNORM_INT8, value: 0x10D2, since: "1.0"}
  - {name: UnormInt16, c_name: CL_UNORM_INT16, value: 0x10D3, since: "1.0"}
  - {name: UnormShort565, c_name: CL_UNORM_SHORT_565, value: 0x10D4, since: "1.0"}
  - {name: UnormShort555, c_name: CL_UNORM_SHORT_555, value: 0x10D5, since: "1.0"}
  - {name: UnormInt101010, c_name: CL_UNORM_INT_101010, value: 0x10D6, since: "1.0"}
  - {name: SignedInt8, c_name: CL_SIGNED_INT8, value: 0x10D7, since: "1.0"}
  - {name: SignedInt16, c_name: CL_SIGNED_INT16, value: 0x10D8, since: "1.0"}
  - {name: SignedInt32, c_name: CL_SIGNED_INT32, value: 0x10D9, since: "1.0"}
  - {name: UnsignedInt8, c_name: CL_UNSIGNED_INT8, value: 0x10DA, since: "1.0"}
  - {name: UnsignedInt16, c_name: CL_UNSIGNED_INT16, value: 0x10DB, since: "1.0"}
  - {name: UnsignedInt32, c_name: CL_UNSIGNED_INT32, value: 0x10DC, since: "1.0"}
  - {name: HalfFloat, c_name: CL_HALF_FLOAT, value: 0x10DD, since: "1.0"}
  - {name: Float, c_name: CL_FLOAT, value: 0x10DE, since: "1.0"}
  - {name: UnormInt24, c_name: CL_UNORM_INT24, value: 0x10DF, extension: cl_khr_gl_depth_images}
  - {name: UnormInt101010_2, c_name: CL_UNORM_INT_101010_2, value: 0x10E0, since: "2.1"}
  - {name: UnormInt10x6Ext, c_name: CL_UNORM_INT10X6_EXT, value: 0x10E1, extension: cl_ext_image_unsigned_10x6_12x4_14x2}
  - {name: UnsignedIntRaw10Ext, c_name: CL_UNSIGNED_INT_RAW10_EXT, value: 0x10E3, extension: cl_ext_image_raw10_raw12}
  - {name: UnsignedIntRaw12Ext, c_name: CL_UNSIGNED_INT_RAW12_EXT, value: 0x10E4, extension: cl_ext_image_raw10_raw12}
  - {name: UnormInt2_101010Ext, c_name: CL_UNORM_INT_2_101010_EXT, value: 0x10E5, extension: cl_ext_image_unorm_int_2_101010}
  - {name: UnsignedInt10x6Ext, c_name: CL_UNSIGNED_INT10X6_EXT, value: 0x10E6, extension: cl_ext_image_unsigned_10x6_12x4_14x2}
  - {name: UnsignedInt12x4Ext, c_name: CL_UNSIGNED_INT12X4_EXT, value: 0x10E7, extension: cl_ext_image_unsigned_10x6_12x4_14x2}
  - {name: UnsignedInt14x2Ext, c_name: CL_UNSIGNED_INT14X2_EXT, value: 0x10E8, extension: cl_ext_image_unsigned_10x6_12x4_14x2}
  - {name: UnormInt12x4Ext, c_name: CL_UNORM_INT12X4_EXT, value: 0x10E9, extension: cl_ext_image_unsigned_10x6_12x4_14x2}
  - {name: UnormInt14x2Ext, c_name: CL_UNORM_INT14X2_EXT, value: 0x10EA, extension: cl_ext_image_unsigned_10x6_12x4_14x2}
