# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: QueueProperties
c_name: cl_queue_properties
doc: Keys of the property list of clCreateCommandQueueWithProperties.
repr: u64
variants:
  - {name: Properties, c_name: CL_QUEUE_PROPERTIES, value: 0x1093, since: "2.0"}
  - {name: Size, c_name: CL_QUEUE_SIZE, value: 0x1094, since: "2.0"}
  - {name: PriorityKhr, c_name: CL_QUEUE_PRIORITY_KHR, value: 0x1096, extension: cl_khr_priority_hints}
  - {name: ThrottleKhr, c_name: CL_QUEUE_THROTTLE_KHR, value: 0x1097, extension: cl_khr_throttle_hints}
  - {name: FamilyIntel, c_name: CL_QUEUE_FAMILY_INTEL, value: 0x418C, extension: cl_intel_command_queue_families}
  - {name: IndexIntel, c_name: CL_QUEUE_INDEX_INTEL, value: 0x418D, extension: cl_intel_command_queue_families}
  - {name: JobSlotArm, c_name: CL_QUEUE_JOB_SLOT_ARM, value: 0x41E1, extension: cl_arm_job_slot_selection}
  - {name: KernelBatchingArm, c_name: CL_QUEUE_KERNEL_BATCHING_ARM, value: 0x41E7, extension: cl_arm_scheduling_controls}
  - {name: DeferredFlushArm, c_name: CL_QUEUE_DEFERRED_FLUSH_ARM, value: 0x41EC, extension: cl_arm_scheduling_controls}
  - {name: ComputeUnitLimitArm, c_name: CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM, value: 0x41F3, extension: cl_arm_scheduling_controls}
  - {name: CommandQueueSchedulingWorkGroupSchedulingAlgorithmImg, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG, value: 0x4223, extension: cl_img_scheduling_controls}
  - {name: CommandQueueSchedulingWorkGroupArbitrationAlgorithmImg, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG, value: 0x4224, extension: cl_img_scheduling_controls}
  - {name: CommandQueueSchedulingWorkGroupExecuteCountImg, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG, value: 0x422B, extension: cl_img_scheduling_controls}
