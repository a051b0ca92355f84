# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: VaApiDeviceSourceIntel
c_name: cl_va_api_device_source_intel
doc: Which kind of VA-API object is passed to clGetDeviceIDsFromVA_APIMediaAdapterINTEL.
repr: u32
variants:
  - {name: Display, c_name: CL_VA_API_DISPLAY_INTEL, value: 0x4094, extension: cl_intel_va_api_media_sharing}
