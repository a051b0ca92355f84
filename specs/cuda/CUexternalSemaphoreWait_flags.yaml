# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUexternalSemaphoreWait_flags
doc: Whether waiting on an imported semaphore skips making NvSciBuf memory coherent.
kind: flags
repr: u32
variants:
  - {name: CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC, value: 0x2}
