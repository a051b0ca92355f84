# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlaunchMemSyncDomain
aliases: [CUlaunchMemSyncDomain_enum]
doc: The traffic class that keeps a kernel's memory fences from waiting on unrelated writes.
repr: u32
since: "12.0"
variants:
  - {name: CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT, value: 0}
  - {name: CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE, value: 1}
