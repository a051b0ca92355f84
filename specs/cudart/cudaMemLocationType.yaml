# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemLocationType
doc: Whether a memory location names a GPU, the host or a NUMA node.
repr: u32
variants:
  - {name: cudaMemLocationTypeInvalid, value: 0}
  - {name: cudaMemLocationTypeNone, alias_of: cudaMemLocationTypeInvalid, since: "13.0"}
  - {name: cudaMemLocationTypeDevice, value: 1}
  - {name: cudaMemLocationTypeHost, value: 2, since: "12.2"}
  - {name: cudaMemLocationTypeHostNuma, value: 3, since: "12.2"}
  - {name: cudaMemLocationTypeHostNumaCurrent, value: 4, since: "12.2"}
  - {name: cudaMemLocationTypeInvisible, value: 5, since: "13.2"}
  - {name: cudaMemLocationTypeDeviceLocalityDomain, value: 6, since: "13.4"}
