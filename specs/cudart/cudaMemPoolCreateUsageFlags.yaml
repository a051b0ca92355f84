# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaMemPoolCreateUsageFlags
doc: Special purposes that a pool's memory must be fit for.
kind: flags
repr: u32
since: "12.8"
variants:
  - {name: cudaMemPoolCreateUsageHwDecompress, value: 0x2}
