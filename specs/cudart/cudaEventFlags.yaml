# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaEventFlags
doc: Timing, waiting and sharing options for cudaEventCreateWithFlags.
kind: flags
repr: u32
variants:
  - {name: cudaEventDefault, value: 0x0}
  - {name: cudaEventBlockingSync, value: 0x1}
  - {name: cudaEventDisableTiming, value: 0x2}
  - {name: cudaEventInterprocess, value: 0x4}
