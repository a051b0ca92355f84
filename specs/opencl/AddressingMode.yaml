# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: AddressingMode
c_name: cl_addressing_mode
doc: What a sampler reads when a coordinate lies outside the image.
repr: u32
since: "1.0"
variants:
  - {name: NoneType, c_name: CL_ADDRESS_NONE, value: 0x1130}
  - {name: ClampToEdge, c_name: CL_ADDRESS_CLAMP_TO_EDGE, value: 0x1131}
  - {name: Clamp, c_name: CL_ADDRESS_CLAMP, value: 0x1132}
  - {name: Repeat, c_name: CL_ADDRESS_REPEAT, value: 0x1133}
  - {name: MirroredRepeat, c_name: CL_ADDRESS_MIRRORED_REPEAT, value: 0x1134, since: "1.1"}
