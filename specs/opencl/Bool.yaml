# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: Bool
c_name: cl_bool
doc: The API's 32-bit truth value, also used to say whether a transfer waits until it is done.
repr: u32
since: "1.0"
variants:
  - {name: FalseValue, c_name: CL_FALSE, value: 0}
  - {name: NonBlocking, c_name: CL_NON_BLOCKING, alias_of: FalseValue, since: "1.2"}
  - {name: TrueValue, c_name: CL_TRUE, value: 1}
  - {name: Blocking, c_name: CL_BLOCKING, alias_of: TrueValue, since: "1.2"}
