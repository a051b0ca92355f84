# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SemaphorePropertiesKhr
c_name: cl_semaphore_properties_khr
doc: Keys of the property list of clCreateSemaphoreWithPropertiesKHR.
repr: u64
variants:
  - {name: Type, c_name: CL_SEMAPHORE_TYPE_KHR, value: 0x203D, extension: cl_khr_semaphore}
  - {name: ExportHandleTypes, c_name: CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, value: 0x203F, extension: cl_khr_external_semaphore}
  - {name: DeviceHandleList, c_name: CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, value: 0x2053, extension: cl_khr_semaphore}
  - {name: DeviceHandleListEnd, c_name: CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR, value: 0, role: sentinel, extension: cl_khr_semaphore}
  - {name: ExportHandleTypesListEnd, c_name: CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR, value: 0, role: sentinel, extension: cl_khr_external_semaphore}
