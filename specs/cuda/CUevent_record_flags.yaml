# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUevent_record_flags
aliases: [CUevent_record_flags_enum]
doc: Whether an event recorded during stream capture becomes a graph node of its own.
kind: flags
repr: u32
variants:
  - {name: CU_EVENT_RECORD_DEFAULT, value: 0x0}
  - {name: CU_EVENT_RECORD_EXTERNAL, value: 0x1}
