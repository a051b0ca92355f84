# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: Profile
doc: Whether a platform or device implements all of OpenCL or the subset for embedded hardware.
repr: string
traits: [Clone, Copy, PartialEq, Eq, Display, TryFrom]
variants:
  - {name: Full, value: FULL_PROFILE}
  - {name: Embedded, value: EMBEDDED_PROFILE}
