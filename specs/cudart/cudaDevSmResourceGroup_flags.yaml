# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDevSmResourceGroup_flags
doc: Options for one group when multiprocessors are divided with cudaDevSmResourceSplit.
kind: flags
repr: u32
since: "13.1"
variants:
  - {name: cudaDevSmResourceGroupDefault, value: 0x0}
  - {name: cudaDevSmResourceGroupBackfill, value: 0x1}
  - {name: cudaDevSmResourceGroupLocalityDomainId, value: 0x2, since: "13.4"}
  - {name: cudaDevSmResourceGroupLocalityDomainSupplementalSms, value: 0x4, since: "13.5"}
