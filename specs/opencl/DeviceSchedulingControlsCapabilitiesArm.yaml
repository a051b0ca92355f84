# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceSchedulingControlsCapabilitiesArm
c_name: cl_device_scheduling_controls_capabilities_arm
doc: Which knobs for batching and throttling work an Arm GPU honours.
repr: u64
kind: flags
variants:
  - {name: KernelBatching, c_name: CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM, value: 0x1, extension: cl_arm_scheduling_controls}
  - {name: WorkgroupBatchSize, c_name: CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM, value: 0x2, extension: cl_arm_scheduling_controls}
  - {name: WorkgroupBatchSizeModifier, c_name: CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, value: 0x4, extension: cl_arm_scheduling_controls}
  - {name: DeferredFlush, c_name: CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM, value: 0x8, extension: cl_arm_scheduling_controls}
  - {name: RegisterAllocation, c_name: CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM, value: 0x10, extension: cl_arm_scheduling_controls}
  - {name: WarpThrottling, c_name: CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM, value: 0x20, extension: cl_arm_scheduling_controls}
  - {name: ComputeUnitBatchQueueSize, c_name: CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM, value: 0x40, extension: cl_arm_scheduling_controls}
  - {name: ComputeUnitLimit, c_name: CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM, value: 0x80, extension: cl_arm_scheduling_controls}
