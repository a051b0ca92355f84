# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemHostAlloc_flags
doc: How cuMemHostAlloc pins, maps and caches host memory.
kind: flags
repr: u32
variants:
  - {name: CU_MEMHOSTALLOC_PORTABLE, value: 0x1}
  - {name: CU_MEMHOSTALLOC_DEVICEMAP, value: 0x2}
  - {name: CU_MEMHOSTALLOC_WRITECOMBINED, value: 0x4}
