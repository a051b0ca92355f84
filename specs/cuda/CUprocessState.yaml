# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUprocessState
aliases: [CUprocessState_enum]
doc: Where a process stands in GPU checkpoint and restore.
repr: u32
since: "12.8"
variants:
  - {name: CU_PROCESS_STATE_RUNNING, value: 0}
  - {name: CU_PROCESS_STATE_LOCKED, value: 1}
  - {name: CU_PROCESS_STATE_CHECKPOINTED, value: 2}
  - {name: CU_PROCESS_STATE_FAILED, value: 3}
  - {name: CU_PROCESS_STATE_CHECKPOINTING, value: 4, since: "13.4"}
  - {name: CU_PROCESS_STATE_RESTORING, value: 5, since: "13.4"}
