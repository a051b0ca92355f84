# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUhostTaskSyncMode
aliases: [CUhostTaskSyncMode_enum]
doc: Whether the thread that runs a host function sleeps or spins until its turn.
repr: u32
since: "13.2"
variants:
  - {name: CU_HOST_TASK_BLOCKING, value: 0x0}
  - {name: CU_HOST_TASK_SPINWAIT, value: 0x1}
