# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaUserObjectRetainFlags
doc: Whether a graph takes over the caller's references to a user object.
kind: flags
repr: u32
variants:
  - {name: cudaGraphUserObjectMove, value: 0x1}
