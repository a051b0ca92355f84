# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaFabricOpStatusInfo
doc: The decoded outcome of a fabric operation.
repr: u32
since: "13.3"
variants:
  - {name: cudaFabricOpStatusInfoSuccess, value: 0x0}
  - {name: cudaFabricOpStatusInfoLast, value: 0x0, role: sentinel}
  - {name: cudaFabricOpStatusInfoMax, value: 0x7FFFFFFF, role: sentinel}
