# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ImageInfo
c_name: cl_image_info
doc: What to ask clGetImageInfo about an image's format and layout.
repr: u32
variants:
  - {name: Format, c_name: CL_IMAGE_FORMAT, value: 0x1110, since: "1.0"}
  - {name: ElementSize, c_name: CL_IMAGE_ELEMENT_SIZE, value: 0x1111, since: "1.0"}
  - {name: RowPitch, c_name: CL_IMAGE_ROW_PITCH, value: 0x1112, since: "1.0"}
  - {name: SlicePitch, c_name: CL_IMAGE_SLICE_PITCH, value: 0x1113, since: "1.0"}
  - {name: Width, c_name: CL_IMAGE_WIDTH, value: 0x1114, since: "1.0"}
  - {name: Height, c_name: CL_IMAGE_HEIGHT, value: 0x1115, since: "1.0"}
  - {name: Depth, c_name: CL_IMAGE_DEPTH, value: 0x1116, since: "1.0"}
  - {name: ArraySize, c_name: CL_IMAGE_ARRAY_SIZE, value: 0x1117, since: "1.2"}
  - {name: Buffer, c_name: CL_IMAGE_BUFFER, value: 0x1118, since: "1.2", doc: "Deprecated in OpenCL 2.0 in favour of CL_MEM_ASSOCIATED_MEMOBJECT."}
  - {name: NumMipLevels, c_name: CL_IMAGE_NUM_MIP_LEVELS, value: 0x1119, since: "1.2"}
  - {name: NumSamples, c_name: CL_IMAGE_NUM_SAMPLES, value: 0x111A, since: "1.2"}
  - {name: Dx9MediaPlaneKhr, c_name: CL_IMAGE_DX9_MEDIA_PLANE_KHR, value: 0x202A, extension: cl_khr_dx9_media_sharing}
  - {name: D3d10SubresourceKhr, c_name: CL_IMAGE_D3D10_SUBRESOURCE_KHR, value: 0x4016, extension: cl_khr_d3d10_sharing}
  - {name: D3d11SubresourceKhr, c_name: CL_IMAGE_D3D11_SUBRESOURCE_KHR, value: 0x401F, extension: cl_khr_d3d11_sharing}
  - {name: Dx9PlaneIntel, c_name: CL_IMAGE_DX9_PLANE_INTEL, value: 0x4075, extension: cl_intel_dx9_media_sharing}
  - {name: VaApiPlaneIntel, c_name: CL_IMAGE_VA_API_PLANE_INTEL, value: 0x4099, extension: cl_intel_va_api_media_sharing}
