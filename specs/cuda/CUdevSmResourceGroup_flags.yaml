# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUdevSmResourceGroup_flags
doc: Options for one group when multiprocessors are divided with cuDevSmResourceSplit.
kind: flags
repr: u32
since: "13.1"
variants:
  - {name: CU_DEV_SM_RESOURCE_GROUP_DEFAULT, value: 0x0}
  - {name: CU_DEV_SM_RESOURCE_GROUP_BACKFILL, value: 0x1}
  - {name: CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID, value: 0x2, since: "13.4"}
  - {name: CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS, value: 0x4, since: "13.5"}
