# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: Dx9MediaAdapterSetKhr
c_name: cl_dx9_media_adapter_set_khr
doc: Whether a search by DirectX 9 media adapter lists every device that can share with it, or only the best suited.
repr: u32
variants:
  - {name: PreferredDevicesForDx9MediaAdapter, c_name: CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, value: 0x2023, extension: cl_khr_dx9_media_sharing}
  - {name: AllDevicesForDx9MediaAdapter, c_name: CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, value: 0x2024, extension: cl_khr_dx9_media_sharing}
