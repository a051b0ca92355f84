# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDataType
aliases: [cudaDataType_t]
doc: A real or complex element type, as cuBLAS, cuSPARSE and their kin name it.
repr: u32
variants:
  - {name: CUDA_R_16F, value: 2}
  - {name: CUDA_C_16F, value: 6}
  - {name: CUDA_R_16BF, value: 14}
  - {name: CUDA_C_16BF, value: 15}
  - {name: CUDA_R_32F, value: 0}
  - {name: CUDA_C_32F, value: 4}
  - {name: CUDA_R_64F, value: 1}
  - {name: CUDA_C_64F, value: 5}
  - {name: CUDA_R_4I, value: 16}
  - {name: CUDA_C_4I, value: 17}
  - {name: CUDA_R_4U, value: 18}
  - {name: CUDA_C_4U, value: 19}
  - {name: CUDA_R_8I, value: 3}
  - {name: CUDA_C_8I, value: 7}
  - {name: CUDA_R_8U, value: 8}
  - {name: CUDA_C_8U, value: 9}
  - {name: CUDA_R_16I, value: 20}
  - {name: CUDA_C_16I, value: 21}
  - {name: CUDA_R_16U, value: 22}
  - {name: CUDA_C_16U, value: 23}
  - {name: CUDA_R_32I, value: 10}
  - {name: CUDA_C_32I, value: 11}
  - {name: CUDA_R_32U, value: 12}
  - {name: CUDA_C_32U, value: 13}
  - {name: CUDA_R_64I, value: 24}
  - {name: CUDA_C_64I, value: 25}
  - {name: CUDA_R_64U, value: 26}
  - {name: CUDA_C_64U, value: 27}
  - {name: CUDA_R_8F_E4M3, value: 28, since: "11.8"}
  - {name: CUDA_R_8F_UE4M3, alias_of: CUDA_R_8F_E4M3, since: "12.8"}
  - {name: CUDA_R_8F_E5M2, value: 29, since: "11.8"}
  - {name: CUDA_R_8F_UE8M0, value: 30, since: "12.8"}
  - {name: CUDA_R_6F_E2M3, value: 31, since: "12.8"}
  - {name: CUDA_R_6F_E3M2, value: 32, since: "12.8"}
  - {name: CUDA_R_4F_E2M1, value: 33, since: "12.8"}
  - {name: CUDA_R_8F_UE5M3, value: 34, since: "13.4"}
