# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUevent_flags
aliases: [CUevent_flags_enum]
doc: Timing, waiting and sharing options for cuEventCreate.
kind: flags
repr: u32
variants:
  - {name: CU_EVENT_DEFAULT, value: 0x0}
  - {name: CU_EVENT_BLOCKING_SYNC, value: 0x1}
  - {name: CU_EVENT_DISABLE_TIMING, value: 0x2}
  - {name: CU_EVENT_INTERPROCESS, value: 0x4}
