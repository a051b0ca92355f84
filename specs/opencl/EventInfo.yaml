# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: EventInfo
c_name: cl_event_info
doc: What to ask clGetEventInfo about an enqueued command.
repr: u32
variants:
  - {name: CommandQueue, c_name: CL_EVENT_COMMAND_QUEUE, value: 0x11D0, since: "1.0"}
  - {name: CommandType, c_name: CL_EVENT_COMMAND_TYPE, value: 0x11D1, since: "1.0"}
  - {name: ReferenceCount, c_name: CL_EVENT_REFERENCE_COUNT, value: 0x11D2, since: "1.0"}
  - {name: CommandExecutionStatus, c_name: CL_EVENT_COMMAND_EXECUTION_STATUS, value: 0x11D3, since: "1.0"}
  - {name: Context, c_name: CL_EVENT_CONTEXT, value: 0x11D4, since: "1.1"}
  - {name: CommandTerminationReasonArm, c_name: CL_EVENT_COMMAND_TERMINATION_REASON_ARM, value: 0x41ED, extension: cl_arm_controlled_kernel_termination}
