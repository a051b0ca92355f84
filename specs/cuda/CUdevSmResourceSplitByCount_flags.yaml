# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdevSmResourceSplitByCount_flags
doc: Options for dividing multiprocessors into groups of equal size.
kind: flags
repr: u32
since: "13.1"
variants:
  - {name: CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, value: 0x1}
  - {name: CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE, value: 0x2}
