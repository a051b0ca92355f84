# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: Dx9DeviceSourceIntel
c_name: cl_dx9_device_source_intel
doc: Which kind of DirectX 9 object is passed to clGetDeviceIDsFromDX9INTEL.
repr: u32
variants:
  - {name: D3d9Device, c_name: CL_D3D9_DEVICE_INTEL, value: 0x4022, extension: cl_intel_dx9_media_sharing}
  - {name: D3d9exDevice, c_name: CL_D3D9EX_DEVICE_INTEL, value: 0x4070, extension: cl_intel_dx9_media_sharing}
  - {name: DxvaDevice, c_name: CL_DXVA_DEVICE_INTEL, value: 0x4071, extension: cl_intel_dx9_media_sharing}
