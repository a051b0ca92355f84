# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaLaunchAttributePortableClusterMode
doc: Whether one launch may use a cluster size that not every GPU supports.
repr: u32
since: "13.2"
variants:
  - {name: cudaLaunchPortableClusterModeDefault, value: 0}
  - {name: cudaLaunchPortableClusterModeRequirePortable, value: 1}
  - {name: cudaLaunchPortableClusterModeAllowNonPortable, value: 2}
