# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ChannelOrder
c_name: cl_channel_order
doc: Which components each pixel of an image has, and their order in memory.
repr: u32
variants:
  - {name: R, c_name: CL_R, value: 0x10B0, since: "1.0"}
  - {name: A, c_name: CL_A, value: 0x10B1, since: "1.0"}
  - {name: Rg, c_name: CL_RG, value: 0x10B2, since: "1.0"}
  - {name: Ra, c_name: CL_RA, value: 0x10B3, since: "1.0"}
  - {name: Rgb, c_name: CL_RGB, value: 0x10B4, since: "1.0"}
  - {name: Rgba, c_name: CL_RGBA, value: 0x10B5, since: "1.0"}
  - {name: Bgra, c_name: CL_BGRA, value: 0x10B6, since: "1.0"}
  - {name: Argb, c_name: CL_ARGB, value: 0x10B7, since: "1.0"}
  - {name: Intensity, c_name: CL_INTENSITY, value: 0x10B8, since: "1.0"}
  - {name: Luminance, c_name: CL_LUMINANCE, value: 0x10B9, since: "1.0"}
  - {name: Rx, c_name: CL_Rx, value: 0x10BA, since: "1.1"}
  - {name: Rgx, c_name: CL_RGx, value: 0x10BB, since: "1.1"}
  - {name: Rgbx, c_name: CL_RGBx, value: 0x10BC, since: "1.1"}
  - {name: Depth, c_name: CL_DEPTH, value: 0x10BD, since: "2.0", extension: cl_khr_depth_images}
  - {name: DepthStencil, c_name: CL_DEPTH_STENCIL, value: 0x10BE, extension: cl_khr_gl_depth_images}
  - {name: Srgb, c_name: CL_sRGB, value: 0x10BF, since: "2.0"}
  - {name: Srgbx, c_name: CL_sRGBx, value: 0x10C0, since: "2.0"}
  - {name: Srgba, c_name: CL_sRGBA, value: 0x10C1, since: "2.0"}
  - {name: Sbgra, c_name: CL_sBGRA, value: 0x10C2, since: "2.0"}
  - {name: Abgr, c_name: CL_ABGR, value: 0x10C3, since: "2.0"}
  - {name: YuyvIntel, c_name: CL_YUYV_INTEL, value: 0x4076, extension: cl_intel_packed_yuv}
  - {name: UyvyIntel, c_name: CL_UYVY_INTEL, value: 0x4077, extension: cl_intel_packed_yuv}
  - {name: YvyuIntel, c_name: CL_YVYU_INTEL, value: 0x4078, extension: cl_intel_packed_yuv}
  - {name: VyuyIntel, c_name: CL_VYUY_INTEL, value: 0x4079, extension: cl_intel_packed_yuv}
  - {name: Nv21Img, c_name: CL_NV21_IMG, value: 0x40D0, extension: cl_img_yuv_image}
  - {name: Nv21, c_name: CL_NV21, alias_of: Nv21Img}
  - {name: Yv12Img, c_name: CL_YV12_IMG, value: 0x40D1, extension: cl_img_yuv_image}
  - {name: Yv12, c_name: CL_YV12, alias_of: Yv12Img}
  - {name: Nv12Intel, c_name: CL_NV12_INTEL, value: 0x410E, extension: cl_intel_planar_yuv}
