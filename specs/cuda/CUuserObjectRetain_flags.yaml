# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUuserObjectRetain_flags
aliases: [CUuserObjectRetain_flags_enum]
doc: Whether a graph takes over the caller's references to a user object.
kind: flags
repr: u32
variants:
  - {name: CU_GRAPH_USER_OBJECT_MOVE, value: 0x1}
