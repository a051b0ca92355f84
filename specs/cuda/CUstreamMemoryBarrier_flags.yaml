# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUstreamMemoryBarrier_flags
aliases: [CUstreamMemoryBarrier_flags_enum]
doc: Whether a batched memory barrier orders accesses for one GPU or the whole system.
repr: u32
variants:
  - {name: CU_STREAM_MEMORY_BARRIER_TYPE_SYS, value: 0x0}
  - {name: CU_STREAM_MEMORY_BARRIER_TYPE_GPU, value: 0x1}
