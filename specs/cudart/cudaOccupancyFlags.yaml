# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaOccupancyFlags
doc: Whether an occupancy estimate may assume that global caching is switched off to fit a block.
kind: flags
repr: u32
variants:
  - {name: cudaOccupancyDefault, value: 0x0}
  - {name: cudaOccupancyDisableCachingOverride, value: 0x1}
