# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaHostRegisterFlags
doc: How cudaHostRegister pins and maps memory that the host already owns.
kind: flags
repr: u32
variants:
  - {name: cudaHostRegisterDefault, value: 0x0}
  - {name: cudaHostRegisterPortable, value: 0x1}
  - {name: cudaHostRegisterMapped, value: 0x2}
  - {name: cudaHostRegisterIoMemory, value: 0x4}
  - {name: cudaHostRegisterReadOnly, value: 0x8}
