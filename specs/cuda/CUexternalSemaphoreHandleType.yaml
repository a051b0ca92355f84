# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUexternalSemaphoreHandleType
aliases: [CUexternalSemaphoreHandleType_enum]
doc: The kind of OS or graphics handle through which a foreign semaphore is imported.
repr: u32
variants:
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD, value: 1}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32, value: 2}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT, value: 3}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE, value: 4}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE, value: 5}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC, value: 6}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX, value: 7}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT, value: 8}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD, value: 9}
  - {name: CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32, value: 10}
