# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUresourceViewFormat
aliases: [CUresourceViewFormat_enum]
doc: The texel format in which a resource view reinterprets an array's bytes.
repr: i32
traits: [Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord]
variants:
  - {name: CU_RES_VIEW_FORMAT_NONE, value: 0}
  - {name: CU_RES_VIEW_FORMAT_UINT_1X8, value: 1}
  - {name: CU_RES_VIEW_FORMAT_UINT_2X8, value: 2}
  - {name: CU_RES_VIEW_FORMAT_UINT_4X8, value: 3}
  - {name: CU_RES_VIEW_FORMAT_SINT_1X8, value: 4}
  - {name: CU_RES_VIEW_FORMAT_SINT_2X8, value: 5}
  - {name: CU_RES_VIEW_FORMAT_SINT_4X8, value: 6}
  - {name: CU_RES_VIEW_FORMAT_UINT_1X16, value: 7}
  - {name: CU_RES_VIEW_FORMAT_UINT_2X16, value: 8}
  - {name: CU_RES_VIEW_FORMAT_UINT_4X16, value: 9}
  - {name: CU_RES_VIEW_FORMAT_SINT_1X16, value: 10}
  - {name: CU_RES_VIEW_FORMAT_SINT_2X16, value: 11}
  - {name: CU_RES_VIEW_FORMAT_SINT_4X16, value: 12}
  - {name: CU_RES_VIEW_FORMAT_UINT_1X32, value: 13}
  - {name: CU_RES_VIEW_FORMAT_UINT_2X32, value: 14}
  - {name: CU_RES_VIEW_FORMAT_UINT_4X32, value: 15}
  - {name: CU_RES_VIEW_FORMAT_SINT_1X32, value: 16}
  - {name: CU_RES_VIEW_FORMAT_SINT_2X32, value: 17}
  - {name: CU_RES_VIEW_FORMAT_SINT_4X32, value: 18}
  - {name: CU_RES_VIEW_FORMAT_FLOAT_1X16, value: 19}
  - {name: CU_RES_VIEW_FORMAT_FLOAT_2X16, value: 20}
  - {name: CU_RES_VIEW_FORMAT_FLOAT_4X16, value: 21}
  - {name: CU_RES_VIEW_FORMAT_FLOAT_1X32, value: 22}
  - {name: CU_RES_VIEW_FORMAT_FLOAT_2X32, value: 23}
  - {name: CU_RES_VIEW_FORMAT_FLOAT_4X32, value: 24}
  - {name: CU_RES_VIEW_FORMAT_UNSIGNED_BC1, value: 25}
  - {name: CU_RES_VIEW_FORMAT_UNSIGNED_BC2, value: 26}
  - {name: CU_RES_VIEW_FORMAT_UNSIGNED_BC3, value: 27}
  - {name: CU_RES_VIEW_FORMAT_UNSIGNED_BC4, value: 28}
  - {name: CU_RES_VIEW_FORMAT_SIGNED_BC4, value: 29}
  - {name: CU_RES_VIEW_FORMAT_UNSIGNED_BC5, value: 30}
  - {name: CU_RES_VIEW_FORMAT_SIGNED_BC5, value: 31}
  - {name: CU_RES_VIEW_FORMAT_UNSIGNED_BC6H, value: 32}
  - {name: CU_RES_VIEW_FORMAT_SIGNED_BC6H, value: 33}
  - {name: CU_RES_VIEW_FORMAT_UNSIGNED_BC7, value: 34}
