# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ContextInfo
c_name: cl_context_info
doc: What to ask clGetContextInfo about a context.
repr: u32
variants:
  - {name: ReferenceCount, c_name: CL_CONTEXT_REFERENCE_COUNT, value: 0x1080, since: "1.0"}
  - {name: Devices, c_name: CL_CONTEXT_DEVICES, value: 0x1081, since: "1.0"}
  - {name: Properties, c_name: CL_CONTEXT_PROPERTIES, value: 0x1082, since: "1.0"}
  - {name: NumDevices, c_name: CL_CONTEXT_NUM_DEVICES, value: 0x1083, since: "1.1"}
  - {name: D3d10PreferSharedResourcesKhr, c_name: CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR, value: 0x402C, extension: cl_khr_d3d10_sharing}
  - {name: D3d11PreferSharedResourcesKhr, c_name: CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR, value: 0x402D, extension: cl_khr_d3d11_sharing}
