# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: cl_event_flags
aliases: [cl_event_flags_enum]
doc: How a host thread waits for an event in NVIDIA's OpenCL; declared in cuda.h.
kind: flags
repr: u32
since: "11.8"
variants:
  - {name: NVCL_EVENT_SCHED_AUTO, value: 0x0}
  - {name: NVCL_EVENT_SCHED_SPIN, value: 0x1}
  - {name: NVCL_EVENT_SCHED_YIELD, value: 0x2}
  - {name: NVCL_EVENT_SCHED_BLOCKING_SYNC, value: 0x4}
