# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUexternalSemaphoreSignal_flags
doc: Whether signalling an imported semaphore skips making NvSciBuf memory coherent.
kind: flags
repr: u32
variants:
  - {name: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC, value: 0x1}
