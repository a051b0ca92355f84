# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEventWaitFlags
doc: Whether waiting for an event during stream capture becomes a graph node of its own.
kind: flags
repr: u32
variants:
  - {name: cudaEventWaitDefault, value: 0x0}
  - {name: cudaEventWaitExternal, value: 0x1}
