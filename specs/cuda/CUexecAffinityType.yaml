# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUexecAffinityType
aliases: [CUexecAffinityType_enum]
doc: The hardware resource of which a context gets only a share.
repr: u32
variants:
  - {name: CU_EXEC_AFFINITY_TYPE_SM_COUNT, value: 0}
  - {name: CU_EXEC_AFFINITY_TYPE_MAX, value: 1, role: sentinel}
