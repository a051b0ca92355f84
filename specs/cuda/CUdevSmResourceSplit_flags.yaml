# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdevSmResourceSplit_flags
doc: Options for dividing multiprocessors into groups; later CUdevSmResourceSplitByCount_flags.
kind: flags
repr: u32
since: "12.5"
removed: "13.1"
variants:
  - {name: CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, value: 0x1}
  - {name: CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE, value: 0x2}
