# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaFabricOpStatusSource
doc: The mechanism that produced the status of a fabric operation.
repr: u32
since: "13.3"
variants:
  - {name: cudaFabricOpStatusSourceMbarrierV1, value: 0x0}
  - {name: cudaFabricOpStatusSourceMax, value: 0x7FFFFFFF, role: sentinel}
