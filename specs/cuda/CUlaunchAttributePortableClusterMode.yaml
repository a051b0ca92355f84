# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlaunchAttributePortableClusterMode
aliases: [CUlaunchAttributePortableClusterMode_enum]
doc: Whether one launch may use a cluster size that not every GPU supports.
repr: u32
since: "13.2"
variants:
  - {name: CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT, value: 0}
  - {name: CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE, value: 1}
  - {name: CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE, value: 2}
