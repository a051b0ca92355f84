# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaExternalSemaphoreSignalFlags
doc: Whether signalling an imported semaphore skips making NvSciBuf memory coherent.
kind: flags
repr: u32
variants:
  - {name: cudaExternalSemaphoreSignalSkipNvSciBufMemSync, value: 0x1}
