# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaExternalSemaphoreHandleType
doc: The kind of OS or graphics handle through which a foreign semaphore is imported.
repr: u32
variants:
  - {name: cudaExternalSemaphoreHandleTypeOpaqueFd, value: 1}
  - {name: cudaExternalSemaphoreHandleTypeOpaqueWin32, value: 2}
  - {name: cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt, value: 3}
  - {name: cudaExternalSemaphoreHandleTypeD3D12Fence, value: 4}
  - {name: cudaExternalSemaphoreHandleTypeD3D11Fence, value: 5}
  - {name: cudaExternalSemaphoreHandleTypeNvSciSync, value: 6}
  - {name: cudaExternalSemaphoreHandleTypeKeyedMutex, value: 7}
  - {name: cudaExternalSemaphoreHandleTypeKeyedMutexKmt, value: 8}
  - {name: cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd, value: 9}
  - {name: cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32, value: 10}
