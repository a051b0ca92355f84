# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: Dx9DeviceSetIntel
c_name: cl_dx9_device_set_intel
doc: Whether clGetDeviceIDsFromDX9INTEL lists every device that can share with DirectX 9, or only the best suited.
repr: u32
variants:
  - {name: PreferredDevicesForDx9, c_name: CL_PREFERRED_DEVICES_FOR_DX9_INTEL, value: 0x4024, extension: cl_intel_dx9_media_sharing}
  - {name: AllDevicesForDx9, c_name: CL_ALL_DEVICES_FOR_DX9_INTEL, value: 0x4025, extension: cl_intel_dx9_media_sharing}
