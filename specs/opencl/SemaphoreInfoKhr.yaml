# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SemaphoreInfoKhr
c_name: cl_semaphore_info_khr
doc: What to ask clGetSemaphoreInfoKHR about a semaphore.
repr: u32
variants:
  - {name: Context, c_name: CL_SEMAPHORE_CONTEXT_KHR, value: 0x2039, extension: cl_khr_semaphore}
  - {name: ReferenceCount, c_name: CL_SEMAPHORE_REFERENCE_COUNT_KHR, value: 0x203A, extension: cl_khr_semaphore}
  - {name: Properties, c_name: CL_SEMAPHORE_PROPERTIES_KHR, value: 0x203B, extension: cl_khr_semaphore}
  - {name: Payload, c_name: CL_SEMAPHORE_PAYLOAD_KHR, value: 0x203C, extension: cl_khr_semaphore}
  - {name: Type, c_name: CL_SEMAPHORE_TYPE_KHR, value: 0x203D, extension: cl_khr_semaphore}
  - {name: ExportHandleTypes, c_name: CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, value: 0x203F, extension: cl_khr_external_semaphore}
  - {name: DeviceHandleList, c_name: CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, value: 0x2053, extension: cl_khr_semaphore}
  - {name: Exportable, c_name: CL_SEMAPHORE_EXPORTABLE_KHR, value: 0x2054, extension: cl_khr_external_semaphore}
