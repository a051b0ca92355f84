# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceControlledTerminationCapabilitiesArm
c_name: cl_device_controlled_termination_capabilities_arm
doc: How a kernel on an Arm GPU may end its own launch early, and whether the host can learn why.
repr: u64
kind: flags
variants:
  - {name: Success, c_name: CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM, value: 0x1, extension: cl_arm_controlled_kernel_termination}
  - {name: Failure, c_name: CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM, value: 0x2, extension: cl_arm_controlled_kernel_termination}
  - {name: Query, c_name: CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM, value: 0x4, extension: cl_arm_controlled_kernel_termination}
