# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUclusterSchedulingPolicy
aliases: [CUclusterSchedulingPolicy_enum]
doc: How the blocks of a thread block cluster are placed on multiprocessors.
repr: u32
since: "11.8"
variants:
  - {name: CU_CLUSTER_SCHEDULING_POLICY_DEFAULT, value: 0}
  - {name: CU_CLUSTER_SCHEDULING_POLICY_SPREAD, value: 1}
  - {name: CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING, value: 2}
  - {name: CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY, value: 3, since: "13.4"}
