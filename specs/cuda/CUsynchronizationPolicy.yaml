# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUsynchronizationPolicy
aliases: [CUsynchronizationPolicy_enum]
doc: How a host thread waits for one stream to finish.
repr: u32
variants:
  - {name: CU_SYNC_POLICY_AUTO, value: 1}
  - {name: CU_SYNC_POLICY_SPIN, value: 2}
  - {name: CU_SYNC_POLICY_YIELD, value: 3}
  - {name: CU_SYNC_POLICY_BLOCKING_SYNC, value: 4}
