# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUjit_target
aliases: [CUjit_target_enum]
doc: The GPU architecture for which the driver compiles PTX.
repr: u32
variants:
  - {name: CU_TARGET_COMPUTE_20, value: 20, removed: "12.0"}
  - {name: CU_TARGET_COMPUTE_21, value: 21, removed: "12.0"}
  - {name: CU_TARGET_COMPUTE_30, value: 30}
  - {name: CU_TARGET_COMPUTE_32, value: 32}
  - {name: CU_TARGET_COMPUTE_35, value: 35}
  - {name: CU_TARGET_COMPUTE_37, value: 37}
  - {name: CU_TARGET_COMPUTE_50, value: 50}
  - {name: CU_TARGET_COMPUTE_52, value: 52}
  - {name: CU_TARGET_COMPUTE_53, value: 53}
  - {name: CU_TARGET_COMPUTE_60, value: 60}
  - {name: CU_TARGET_COMPUTE_61, value: 61}
  - {name: CU_TARGET_COMPUTE_62, value: 62}
  - {name: CU_TARGET_COMPUTE_70, value: 70}
  - {name: CU_TARGET_COMPUTE_72, value: 72}
  - {name: CU_TARGET_COMPUTE_75, value: 75}
  - {name: CU_TARGET_COMPUTE_80, value: 80}
  - {name: CU_TARGET_COMPUTE_86, value: 86}
  - {name: CU_TARGET_COMPUTE_87, value: 87}
  - {name: CU_TARGET_COMPUTE_89, value: 89, since: "11.8"}
  - {name: CU_TARGET_COMPUTE_90, value: 90, since: "11.8"}
  - {name: CU_TARGET_COMPUTE_100, value: 100, since: "12.8"}
  - {name: CU_TARGET_COMPUTE_110, value: 110, since: "13.0"}
  - {name: CU_TARGET_COMPUTE_101, value: 101, since: "12.8", removed: "13.0"}
  - {name: CU_TARGET_COMPUTE_103, value: 103, since: "12.9"}
  - {name: CU_TARGET_COMPUTE_107, value: 107, since: "13.4"}
  - {name: CU_TARGET_COMPUTE_120, value: 120, since: "12.8"}
  - {name: CU_TARGET_COMPUTE_121, value: 121, since: "12.9"}
  - {name: CU_TARGET_COMPUTE_90A, value: 65626, since: "12.0"}
  - {name: CU_TARGET_COMPUTE_100A, value: 65636, since: "12.8"}
  - {name: CU_TARGET_COMPUTE_110A, value: 65646, since: "13.0"}
  - {name: CU_TARGET_COMPUTE_101A, value: 65637, since: "12.8", removed: "13.0"}
  - {name: CU_TARGET_COMPUTE_103A, value: 65639, since: "12.9"}
  - {name: CU_TARGET_COMPUTE_107A, value: 65643, since: "13.4"}
  - {name: CU_TARGET_COMPUTE_120A, value: 65656, since: "12.8"}
  - {name: CU_TARGET_COMPUTE_121A, value: 65657, since: "12.9"}
  - {name: CU_TARGET_COMPUTE_100F, value: 131172, since: "12.9"}
  - {name: CU_TARGET_COMPUTE_110F, value: 131182, since: "13.0"}
  - {name: CU_TARGET_COMPUTE_101F, value: 131173, since: "12.9", removed: "13.0"}
  - {name: CU_TARGET_COMPUTE_103F, value: 131175, since: "12.9"}
  - {name: CU_TARGET_COMPUTE_107F, value: 131179, since: "13.4"}
  - {name: CU_TARGET_COMPUTE_120F, value: 131192, since: "12.9"}
  - {name: CU_TARGET_COMPUTE_121F, value: 131193, since: "12.9"}
