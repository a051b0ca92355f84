# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUexternalMemoryHandleType
aliases: [CUexternalMemoryHandleType_enum]
doc: The kind of OS or graphics handle through which foreign memory is imported.
repr: u32
variants:
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD, value: 1}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32, value: 2}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT, value: 3}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP, value: 4}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE, value: 5}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE, value: 6}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT, value: 7}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF, value: 8}
  - {name: CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD, value: 9, since: "13.0"}
