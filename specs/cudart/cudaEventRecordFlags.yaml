# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEventRecordFlags
doc: Whether an event recorded during stream capture becomes a graph node of its own.
kind: flags
repr: u32
variants:
  - {name: cudaEventRecordDefault, value: 0x0}
  - {name: cudaEventRecordExternal, value: 0x1}
