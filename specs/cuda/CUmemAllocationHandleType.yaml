# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemAllocationHandleType
aliases: [CUmemAllocationHandleType_enum]
doc: The kinds of handle as which an allocation can be exported to another process.
kind: flags
repr: u32
variants:
  - {name: CU_MEM_HANDLE_TYPE_NONE, value: 0x0}
  - {name: CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, value: 0x1}
  - {name: CU_MEM_HANDLE_TYPE_WIN32, value: 0x2}
  - {name: CU_MEM_HANDLE_TYPE_WIN32_KMT, value: 0x4}
  - {name: CU_MEM_HANDLE_TYPE_FABRIC, value: 0x8, since: "12.3"}
  - {name: CU_MEM_HANDLE_TYPE_MAX, value: 0x7FFFFFFF, role: sentinel}
