# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDevSmResourceSplitByCount_flags
doc: Options for dividing multiprocessors into groups of equal size.
kind: flags
repr: u32
since: "13.1"
variants:
  - {name: cudaDevSmResourceSplitIgnoreSmCoscheduling, value: 0x1}
  - {name: cudaDevSmResourceSplitMaxPotentialClusterSize, value: 0x2}
