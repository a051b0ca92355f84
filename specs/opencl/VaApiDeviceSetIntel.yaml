# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: VaApiDeviceSetIntel
c_name: cl_va_api_device_set_intel
doc: Whether a search by VA-API display lists every device that can share with it, or only the best suited.
repr: u32
variants:
  - {name: PreferredDevicesForVaApi, c_name: CL_PREFERRED_DEVICES_FOR_VA_API_INTEL, value: 0x4095, extension: cl_intel_va_api_media_sharing}
  - {name: AllDevicesForVaApi, c_name: CL_ALL_DEVICES_FOR_VA_API_INTEL, value: 0x4096, extension: cl_intel_va_api_media_sharing}
