# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaHostTaskSyncMode
doc: Whether the thread that runs a host function sleeps or spins until its turn.
repr: u32
since: "13.2"
variants:
  - {name: cudaHostTaskBlocking, value: 0x0}
  - {name: cudaHostTaskSpinWait, value: 0x1}
