# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUfunctionLoadingState
aliases: [CUfunctionLoadingState_enum]
doc: Whether a lazily loaded kernel is on the device yet.
repr: u32
since: "12.4"
variants:
  - {name: CU_FUNCTION_LOADING_STATE_UNLOADED, value: 0}
  - {name: CU_FUNCTION_LOADING_STATE_LOADED, value: 1}
  - {name: CU_FUNCTION_LOADING_STATE_MAX, value: 2, role: sentinel}
