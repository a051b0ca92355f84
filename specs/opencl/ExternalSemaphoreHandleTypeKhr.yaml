# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ExternalSemaphoreHandleTypeKhr
c_name: cl_external_semaphore_handle_type_khr
doc: The kind of operating-system handle through which a semaphore is shared with another API.
repr: u32
variants:
  - {name: OpaqueFd, c_name: CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR, value: 0x2055, extension: cl_khr_external_semaphore_opaque_fd}
  - {name: OpaqueWin32, c_name: CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR, value: 0x2056, extension: cl_khr_external_semaphore_win32}
  - {name: OpaqueWin32Kmt, c_name: CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR, value: 0x2057, extension: cl_khr_external_semaphore_win32}
  - {name: SyncFd, c_name: CL_SEMAPHORE_HANDLE_SYNC_FD_KHR, value: 0x2058, extension: cl_khr_external_semaphore_sync_fd}
  - {name: D3d12Fence, c_name: CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR, value: 0x2059, extension: cl_khr_external_semaphore_dx_fence}
  - {name: OpaqueWin32Name, c_name: CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR, value: 0x2068, extension: cl_khr_external_semaphore_win32}
