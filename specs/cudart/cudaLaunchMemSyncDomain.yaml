# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaLaunchMemSyncDomain
doc: The traffic class that keeps a kernel's memory fences from waiting on unrelated writes.
repr: u32
since: "12.0"
variants:
  - {name: cudaLaunchMemSyncDomainDefault, value: 0}
  - {name: cudaLaunchMemSyncDomainRemote, value: 1}
