# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemInfo
c_name: cl_mem_info
doc: What to ask clGetMemObjectInfo about a buffer, image or pipe.
repr: u32
variants:
  - {name: Type, c_name: CL_MEM_TYPE, value: 0x1100, since: "1.0"}
  - {name: Flags, c_name: CL_MEM_FLAGS, value: 0x1101, since: "1.0"}
  - {name: Size, c_name: CL_MEM_SIZE, value: 0x1102, since: "1.0"}
  - {name: HostPtr, c_name: CL_MEM_HOST_PTR, value: 0x1103, since: "1.0"}
  - {name: MapCount, c_name: CL_MEM_MAP_COUNT, value: 0x1104, since: "1.0"}
  - {name: ReferenceCount, c_name: CL_MEM_REFERENCE_COUNT, value: 0x1105, since: "1.0"}
  - {name: Context, c_name: CL_MEM_CONTEXT, value: 0x1106, since: "1.0"}
  - {name: AssociatedMemobject, c_name: CL_MEM_ASSOCIATED_MEMOBJECT, value: 0x1107, since: "1.1"}
  - {name: Offset, c_name: CL_MEM_OFFSET, value: 0x1108, since: "1.1"}
  - {name: UsesSvmPointer, c_name: CL_MEM_USES_SVM_POINTER, value: 0x1109, since: "2.0"}
  - {name: Properties, c_name: CL_MEM_PROPERTIES, value: 0x110A, since: "3.0"}
  - {name: Dx9MediaAdapterTypeKhr, c_name: CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR, value: 0x2028, extension: cl_khr_dx9_media_sharing}
  - {name: Dx9MediaSurfaceInfoKhr, c_name: CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR, value: 0x2029, extension: cl_khr_dx9_media_sharing}
  - {name: D3d10ResourceKhr, c_name: CL_MEM_D3D10_RESOURCE_KHR, value: 0x4015, extension: cl_khr_d3d10_sharing}
  - {name: D3d11ResourceKhr, c_name: CL_MEM_D3D11_RESOURCE_KHR, value: 0x401E, extension: cl_khr_d3d11_sharing}
  - {name: Dx9ResourceIntel, c_name: CL_MEM_DX9_RESOURCE_INTEL, value: 0x4027, extension: cl_intel_dx9_media_sharing}
  - {name: Dx9SharedHandleIntel, c_name: CL_MEM_DX9_SHARED_HANDLE_INTEL, value: 0x4074, extension: cl_intel_dx9_media_sharing}
  - {name: VaApiMediaSurfaceIntel, c_name: CL_MEM_VA_API_MEDIA_SURFACE_INTEL, value: 0x4098, extension: cl_intel_va_api_media_sharing}
  - {name: UsesSvmPointerArm, c_name: CL_MEM_USES_SVM_POINTER_ARM, value: 0x40B7, extension: cl_arm_shared_virtual_memory}
  - {name: DeviceAddressExt, c_name: CL_MEM_DEVICE_ADDRESS_EXT, value: 0x5001, extension: cl_ext_buffer_device_address}
