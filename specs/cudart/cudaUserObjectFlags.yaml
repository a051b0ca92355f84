# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaUserObjectFlags
doc: Options for tying a host object's lifetime to graphs with cudaUserObjectCreate.
kind: flags
repr: u32
variants:
  - {name: cudaUserObjectNoDestructorSync, value: 0x1}
