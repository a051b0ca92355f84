# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandExecutionStatus
doc: How far an event's command has got; a negative number in its place is an error code.
repr: i32
since: "1.0"
variants:
  - {name: Complete, c_name: CL_COMPLETE, value: 0}
  - {name: Running, c_name: CL_RUNNING, value: 1}
  - {name: Submitted, c_name: CL_SUBMITTED, value: 2}
  - {name: Queued, c_name: CL_QUEUED, value: 3}
