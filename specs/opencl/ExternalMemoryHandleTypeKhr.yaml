# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ExternalMemoryHandleTypeKhr
c_name: cl_external_memory_handle_type_khr
doc: The kind of operating-system handle through which memory from another API is imported.
repr: u32
variants:
  - {name: OpaqueFd, c_name: CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR, value: 0x2060, extension: cl_khr_external_memory_opaque_fd}
  - {name: OpaqueWin32, c_name: CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR, value: 0x2061, extension: cl_khr_external_memory_win32}
  - {name: OpaqueWin32Kmt, c_name: CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR, value: 0x2062, extension: cl_khr_external_memory_win32}
  - {name: DmaBuf, c_name: CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, value: 0x2067, extension: cl_khr_external_memory_dma_buf}
  - {name: OpaqueWin32Name, c_name: CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR, value: 0x2069, extension: cl_khr_external_memory_win32}
  - {name: AndroidHardwareBuffer, c_name: CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR, value: 0x2070, extension: cl_khr_external_memory_android_hardware_buffer}
