# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtensorMapDataType
aliases: [CUtensorMapDataType_enum]
doc: The element type of a tensor described for the tensor memory accelerator.
repr: u32
since: "12.0"
variants:
  - {name: CU_TENSOR_MAP_DATA_TYPE_UINT8, value: 0}
  - {name: CU_TENSOR_MAP_DATA_TYPE_UINT16, value: 1}
  - {name: CU_TENSOR_MAP_DATA_TYPE_UINT32, value: 2}
  - {name: CU_TENSOR_MAP_DATA_TYPE_INT32, value: 3}
  - {name: CU_TENSOR_MAP_DATA_TYPE_UINT64, value: 4}
  - {name: CU_TENSOR_MAP_DATA_TYPE_INT64, value: 5}
  - {name: CU_TENSOR_MAP_DATA_TYPE_FLOAT16, value: 6}
  - {name: CU_TENSOR_MAP_DATA_TYPE_FLOAT32, value: 7}
  - {name: CU_TENSOR_MAP_DATA_TYPE_FLOAT64, value: 8}
  - {name: CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, value: 9}
  - {name: CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ, value: 10}
  - {name: CU_TENSOR_MAP_DATA_TYPE_TFLOAT32, value: 11}
  - {name: CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ, value: 12}
  - {name: CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B, value: 13, since: "12.8"}
  - {name: CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B, value: 14, since: "12.8"}
  - {name: CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B, value: 15, since: "12.8"}
