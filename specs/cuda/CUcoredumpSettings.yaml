# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUcoredumpSettings
aliases: [CUcoredumpSettings_enum]
doc: A setting that controls when and where GPU core dumps are written.
repr: u32
since: "12.1"
variants:
  - {name: CU_COREDUMP_ENABLE_ON_EXCEPTION, value: 1}
  - {name: CU_COREDUMP_TRIGGER_HOST, value: 2}
  - {name: CU_COREDUMP_LIGHTWEIGHT, value: 3}
  - {name: CU_COREDUMP_ENABLE_USER_TRIGGER, value: 4}
  - {name: CU_COREDUMP_FILE, value: 5}
  - {name: CU_COREDUMP_PIPE, value: 6}
  - {name: CU_COREDUMP_GENERATION_FLAGS, value: 7, since: "12.5"}
  - {name: CU_COREDUMP_MAX, value: 8, role: sentinel, was: [{before: "12.5", value: 7}]}
