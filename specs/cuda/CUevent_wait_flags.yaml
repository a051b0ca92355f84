# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUevent_wait_flags
aliases: [CUevent_wait_flags_enum]
doc: Whether waiting for an event during stream capture becomes a graph node of its own.
kind: flags
repr: u32
variants:
  - {name: CU_EVENT_WAIT_DEFAULT, value: 0x0}
  - {name: CU_EVENT_WAIT_EXTERNAL, value: 0x1}
