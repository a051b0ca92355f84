# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUtensorMapFloatOOBfill
aliases: [CUtensorMapFloatOOBfill_enum]
doc: Whether a tensor copy fills out-of-range elements with zero or a special NaN.
repr: u32
since: "12.0"
variants:
  - {name: CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE, value: 0}
  - {name: CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA, value: 1}
