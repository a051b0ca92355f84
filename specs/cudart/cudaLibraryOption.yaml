# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaLibraryOption
doc: A key in the library option arrays given to cudaLibraryLoadData.
repr: u32
since: "12.8"
variants:
  - {name: cudaLibraryHostUniversalFunctionAndDataTable, value: 0}
  - {name: cudaLibraryBinaryIsPreserved, value: 1}
