# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgreenCtxCreate_flags
doc: Options for creating a green context, which runs on part of a GPU.
kind: flags
repr: u32
since: "12.4"
variants:
  - {name: CU_GREEN_CTX_NONE, value: 0x0, since: "13.3"}
  - {name: CU_GREEN_CTX_DEFAULT_STREAM, value: 0x1}
