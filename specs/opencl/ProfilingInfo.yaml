# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ProfilingInfo
c_name: cl_profiling_info
doc: Which moment of a command's life clGetEventProfilingInfo gives, in nanoseconds.
repr: u32
since: "1.0"
variants:
  - {name: Queued, c_name: CL_PROFILING_COMMAND_QUEUED, value: 0x1280}
  - {name: Submit, c_name: CL_PROFILING_COMMAND_SUBMIT, value: 0x1281}
  - {name: Start, c_name: CL_PROFILING_COMMAND_START, value: 0x1282}
  - {name: End, c_name: CL_PROFILING_COMMAND_END, value: 0x1283}
  - {name: Complete, c_name: CL_PROFILING_COMMAND_COMPLETE, value: 0x1284, since: "2.0"}
