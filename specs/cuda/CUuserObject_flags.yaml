# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUuserObject_flags
aliases: [CUuserObject_flags_enum]
doc: Options for tying a host object's lifetime to graphs with cuUserObjectCreate.
kind: flags
repr: u32
variants:
  - {name: CU_USER_OBJECT_NO_DESTRUCTOR_SYNC, value: 0x1}
