# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: BuildStatus
c_name: cl_build_status
doc: How far the last build, compile or link of a program got on one device.
repr: i32
since: "1.0"
variants:
  - {name: Success, c_name: CL_BUILD_SUCCESS, value: 0}
  - {name: NoneType, c_name: CL_BUILD_NONE, value: -1}
  - {name: Error, c_name: CL_BUILD_ERROR, value: -2}
  - {name: InProgress, c_name: CL_BUILD_IN_PROGRESS, value: -3}
