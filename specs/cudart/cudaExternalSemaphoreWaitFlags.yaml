# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaExternalSemaphoreWaitFlags
doc: Whether waiting on an imported semaphore skips making NvSciBuf memory coherent.
kind: flags
repr: u32
variants:
  - {name: cudaExternalSemaphoreWaitSkipNvSciBufMemSync, value: 0x2}
