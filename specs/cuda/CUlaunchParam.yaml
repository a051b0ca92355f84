# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUlaunchParam
doc: The keys of cuLaunchKernel's extra array, as integers.
repr: u32
variants:
  - {name: CU_LAUNCH_PARAM_END_AS_INT, value: 0x0}
  - {name: CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT, value: 0x1}
  - {name: CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT, value: 0x2}
