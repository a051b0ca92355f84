# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MutableDispatchAssertsKhr
c_name: cl_mutable_dispatch_asserts_khr
doc: Promises about later edits to a recorded launch, which the driver may optimise for.
repr: u64
kind: flags
variants:
  - {name: AssertNoAdditionalWorkGroups, c_name: CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR, value: 0x1, extension: cl_khr_command_buffer_mutable_dispatch}
