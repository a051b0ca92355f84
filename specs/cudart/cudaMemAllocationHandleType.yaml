# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemAllocationHandleType
doc: The kinds of handle as which a pool can be exported to another process.
kind: flags
repr: u32
variants:
  - {name: cudaMemHandleTypeNone, value: 0x0}
  - {name: cudaMemHandleTypePosixFileDescriptor, value: 0x1}
  - {name: cudaMemHandleTypeWin32, value: 0x2}
  - {name: cudaMemHandleTypeWin32Kmt, value: 0x4}
  - {name: cudaMemHandleTypeFabric, value: 0x8, since: "12.4"}
