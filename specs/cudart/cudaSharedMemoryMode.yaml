# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSharedMemoryMode
doc: Whether a kernel may use more shared memory than every GPU guarantees.
repr: u32
since: "13.2"
variants:
  - {name: cudaSharedMemoryModeDefault, value: 0}
  - {name: cudaSharedMemoryModeRequirePortable, value: 1}
  - {name: cudaSharedMemoryModeAllowNonPortable, value: 2}
  - {name: cudaSharedMemoryModeAllowOversizedSharedMemory, value: 3, since: "13.4"}
  - {name: cudaSharedMemoryModePreferOversizedSharedMemory, value: 4, since: "13.4"}
