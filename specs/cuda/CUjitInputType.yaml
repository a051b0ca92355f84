# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUjitInputType
aliases: [CUjitInputType_enum]
doc: The format of a piece of device code handed to the driver's linker.
repr: u32
variants:
  - {name: CU_JIT_INPUT_CUBIN, value: 0}
  - {name: CU_JIT_INPUT_PTX, value: 1}
  - {name: CU_JIT_INPUT_FATBINARY, value: 2}
  - {name: CU_JIT_INPUT_OBJECT, value: 3}
  - {name: CU_JIT_INPUT_LIBRARY, value: 4}
  - {name: CU_JIT_INPUT_NVVM, value: 5}
  - {name: CU_JIT_NUM_INPUT_TYPES, value: 6, role: sentinel}
