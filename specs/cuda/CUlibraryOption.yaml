# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlibraryOption
aliases: [CUlibraryOption_enum]
doc: A key in the option arrays given to cuLibraryLoadData.
repr: u32
since: "12.0"
variants:
  - {name: CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE, value: 0}
  - {name: CU_LIBRARY_BINARY_IS_PRESERVED, value: 1}
  - {name: CU_LIBRARY_NUM_OPTIONS, value: 2, role: sentinel}
