# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: Dx9MediaAdapterTypeKhr
c_name: cl_dx9_media_adapter_type_khr
doc: The DirectX 9 interface that a shared video surface comes from.
repr: u32
variants:
  - {name: D3d9, c_name: CL_ADAPTER_D3D9_KHR, value: 0x2020, extension: cl_khr_dx9_media_sharing}
  - {name: D3d9ex, c_name: CL_ADAPTER_D3D9EX_KHR, value: 0x2021, extension: cl_khr_dx9_media_sharing}
  - {name: Dxva, c_name: CL_ADAPTER_DXVA_KHR, value: 0x2022, extension: cl_khr_dx9_media_sharing}
