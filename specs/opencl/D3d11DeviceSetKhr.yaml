# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: D3d11DeviceSetKhr
c_name: cl_d3d11_device_set_khr
doc: Whether clGetDeviceIDsFromD3D11KHR lists every device that can share with Direct3D 11, or only the best suited.
repr: u32
variants:
  - {name: PreferredDevicesForD3d11, c_name: CL_PREFERRED_DEVICES_FOR_D3D11_KHR, value: 0x401B, extension: cl_khr_d3d11_sharing}
  - {name: AllDevicesForD3d11, c_name: CL_ALL_DEVICES_FOR_D3D11_KHR, value: 0x401C, extension: cl_khr_d3d11_sharing}
