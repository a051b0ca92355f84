api: demo
name: EveryKey
c_name: demo_every_key
aliases: [AllKeys]
doc: Uses each key of the format.
kind: flags
repr: u16
traits: [Clone, Debug, Display]
since: "1.0"
removed: "9.0"
variants:
  - {name: A, c_name: DEMO_A, value: 1, since: "1.1", display: first, doc: The lowest bit.}
  - {name: B, value: 2, extension: demo_b, was: [{before: "2.0", value: 1, alias_of: A}]}
  - {name: C, alias_of: B, removed: "3.0"}
  - {name: All, value: 3, role: mask}
