# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUmoduleLoadingMode
aliases: [CUmoduleLoadingMode_enum]
doc: Whether kernels are loaded with their module or on first use.
repr: u32
variants:
  - {name: CU_MODULE_EAGER_LOADING, value: 0x1}
  - {name: CU_MODULE_LAZY_LOADING, value: 0x2}
