# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: D3d11DeviceSourceKhr
c_name: cl_d3d11_device_source_khr
doc: Which kind of Direct3D 11 object is passed to clGetDeviceIDsFromD3D11KHR.
repr: u32
variants:
  - {name: Device, c_name: CL_D3D11_DEVICE_KHR, value: 0x4019, extension: cl_khr_d3d11_sharing}
  - {name: DxgiAdapter, c_name: CL_D3D11_DXGI_ADAPTER_KHR, value: 0x401A, extension: cl_khr_d3d11_sharing}
