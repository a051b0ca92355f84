# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUoutput_mode
aliases: [CUoutput_mode_enum]
doc: The file format of the retired command-line profiler.
repr: u32
variants:
  - {name: CU_OUT_KEY_VALUE_PAIR, value: 0x0}
  - {name: CU_OUT_CSV, value: 0x1}
