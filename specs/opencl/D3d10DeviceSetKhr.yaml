# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: D3d10DeviceSetKhr
c_name: cl_d3d10_device_set_khr
doc: Whether clGetDeviceIDsFromD3D10KHR lists every device that can share with Direct3D 10, or only the best suited.
repr: u32
variants:
  - {name: PreferredDevicesForD3d10, c_name: CL_PREFERRED_DEVICES_FOR_D3D10_KHR, value: 0x4012, extension: cl_khr_d3d10_sharing}
  - {name: AllDevicesForD3d10, c_name: CL_ALL_DEVICES_FOR_D3D10_KHR, value: 0x4013, extension: cl_khr_d3d10_sharing}
