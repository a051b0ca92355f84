# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemcpyFlags
doc: Scheduling hints for the copies of a batch.
kind: flags
repr: u32
since: "12.8"
variants:
  - {name: cudaMemcpyFlagDefault, value: 0x0}
  - {name: cudaMemcpyFlagPreferOverlapWithCompute, value: 0x1}
