# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUevent_sched_flags
aliases: [CUevent_sched_flags_enum]
doc: How a host thread waits for an event.
kind: flags
repr: u32
since: "11.8"
variants:
  - {name: CU_EVENT_SCHED_AUTO, value: 0x0}
  - {name: CU_EVENT_SCHED_SPIN, value: 0x1}
  - {name: CU_EVENT_SCHED_YIELD, value: 0x2}
  - {name: CU_EVENT_SCHED_BLOCKING_SYNC, value: 0x4}
