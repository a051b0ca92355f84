# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: WorkGroupArbitrationAlgorithmImg
doc: Whether an Imagination GPU hands out work-groups on demand or in turn.
repr: u64
variants:
  - {name: TaskDemand, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG, value: 0x4229}
  - {name: RoundRobin, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG, value: 0x422A}
