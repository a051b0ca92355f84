# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandTerminationReasonArm
doc: Whether a kernel on an Arm GPU ran to its end, stopped itself or failed.
repr: u32
variants:
  - {name: Completion, c_name: CL_COMMAND_TERMINATION_COMPLETION_ARM, value: 0, extension: cl_arm_controlled_kernel_termination}
  - {name: ControlledSuccess, c_name: CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM, value: 1, extension: cl_arm_controlled_kernel_termination}
  - {name: ControlledFailure, c_name: CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM, value: 2, extension: cl_arm_controlled_kernel_termination}
  - {name: Error, c_name: CL_COMMAND_TERMINATION_ERROR_ARM, value: 3, extension: cl_arm_controlled_kernel_termination}
