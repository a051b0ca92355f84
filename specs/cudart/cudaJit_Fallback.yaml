# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaJit_Fallback
doc: What to load when a fat binary has no exact match for the device.
repr: u32
since: "12.8"
variants:
  - {name: cudaPreferPtx, value: 0}
  - {name: cudaPreferBinary, value: 1}
