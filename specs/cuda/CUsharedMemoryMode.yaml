# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUsharedMemoryMode
aliases: [CUsharedMemoryMode_enum]
doc: Whether a kernel may use more shared memory than every GPU guarantees.
repr: u32
since: "13.2"
variants:
  - {name: CU_SHARED_MEMORY_MODE_DEFAULT, value: 0}
  - {name: CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE, value: 1}
  - {name: CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE, value: 2}
  - {name: CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY, value: 3, since: "13.4"}
  - {name: CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY, value: 4, since: "13.4"}
