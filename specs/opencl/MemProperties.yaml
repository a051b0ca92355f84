# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemProperties
c_name: cl_mem_properties
doc: Keys of the property list of clCreateBufferWithProperties and clCreateImageWithProperties.
repr: u64
variants:
  - {name: DeviceHandleListKhr, c_name: CL_MEM_DEVICE_HANDLE_LIST_KHR, value: 0x2051, extension: cl_khr_external_memory}
  - {name: AllocFlagsImg, c_name: CL_MEM_ALLOC_FLAGS_IMG, value: 0x40D7, extension: cl_img_mem_properties}
  - {name: LocallyUncachedResourceIntel, c_name: CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL, value: 0x4218, extension: cl_intel_create_mem_object_properties}
  - {name: DeviceIdIntel, c_name: CL_MEM_DEVICE_ID_INTEL, value: 0x4219, extension: cl_intel_create_mem_object_properties}
  - {name: DevicePrivateAddressExt, c_name: CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, value: 0x5000, extension: cl_ext_buffer_device_address}
  - {name: DeviceHandleListEndKhr, c_name: CL_MEM_DEVICE_HANDLE_LIST_END_KHR, value: 0, role: sentinel, extension: cl_khr_external_memory}
