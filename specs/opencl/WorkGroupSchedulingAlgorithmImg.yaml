# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: WorkGroupSchedulingAlgorithmImg
doc: The order in which an Imagination GPU walks through a launch's work-groups.
repr: u64
variants:
  - {name: LinearOrder, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG, value: 0x4225}
  - {name: MortonOrder, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG, value: 0x4226}
  - {name: TwodMortonOrder, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG, value: 0x4227}
  - {name: ThreedMortonOrder, c_name: CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG, value: 0x4228}
