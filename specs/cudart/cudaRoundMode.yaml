# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaRoundMode
doc: The direction in which a device-side conversion rounds.
repr: u32
variants:
  - {name: cudaRoundNearest, value: 0}
  - {name: cudaRoundZero, value: 1}
  - {name: cudaRoundPosInf, value: 2}
  - {name: cudaRoundMinInf, value: 3}
