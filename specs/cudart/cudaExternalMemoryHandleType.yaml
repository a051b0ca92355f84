# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaExternalMemoryHandleType
doc: The kind of OS or graphics handle through which foreign memory is imported.
repr: u32
variants:
  - {name: cudaExternalMemoryHandleTypeOpaqueFd, value: 1}
  - {name: cudaExternalMemoryHandleTypeOpaqueWin32, value: 2}
  - {name: cudaExternalMemoryHandleTypeOpaqueWin32Kmt, value: 3}
  - {name: cudaExternalMemoryHandleTypeD3D12Heap, value: 4}
  - {name: cudaExternalMemoryHandleTypeD3D12Resource, value: 5}
  - {name: cudaExternalMemoryHandleTypeD3D11Resource, value: 6}
  - {name: cudaExternalMemoryHandleTypeD3D11ResourceKmt, value: 7}
  - {name: cudaExternalMemoryHandleTypeNvSciBuf, value: 8}
