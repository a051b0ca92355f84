# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaClusterSchedulingPolicy
doc: How the blocks of a thread block cluster are placed on multiprocessors.
repr: u32
since: "11.8"
variants:
  - {name: cudaClusterSchedulingPolicyDefault, value: 0}
  - {name: cudaClusterSchedulingPolicySpread, value: 1}
  - {name: cudaClusterSchedulingPolicyLoadBalancing, value: 2}
  - {name: cudaClusterSchedulingPolicyRubinDsmemLocality, value: 3, since: "13.4"}
