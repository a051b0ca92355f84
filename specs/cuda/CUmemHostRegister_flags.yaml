# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmemHostRegister_flags
doc: How cuMemHostRegister pins and maps memory that the host already owns.
kind: flags
repr: u32
variants:
  - {name: CU_MEMHOSTREGISTER_PORTABLE, value: 0x1}
  - {name: CU_MEMHOSTREGISTER_DEVICEMAP, value: 0x2}
  - {name: CU_MEMHOSTREGISTER_IOMEMORY, value: 0x4}
  - {name: CU_MEMHOSTREGISTER_READ_ONLY, value: 0x8}
