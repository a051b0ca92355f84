# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: D3d10DeviceSourceKhr
c_name: cl_d3d10_device_source_khr
doc: Which kind of Direct3D 10 object is passed to clGetDeviceIDsFromD3D10KHR.
repr: u32
variants:
  - {name: Device, c_name: CL_D3D10_DEVICE_KHR, value: 0x4010, extension: cl_khr_d3d10_sharing}
  - {name: DxgiAdapter, c_name: CL_D3D10_DXGI_ADAPTER_KHR, value: 0x4011, extension: cl_khr_d3d10_sharing}
