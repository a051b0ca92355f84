# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceSchedulingControlsCapabilitiesImg
c_name: cl_device_scheduling_controls_capabilities_img
doc: The orders and policies for handing out work-groups that an Imagination GPU lets a queue choose.
repr: u64
kind: flags
variants:
  - {name: SchedulingAlgorithmLinearOrder, c_name: CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG, value: 0x1, extension: cl_img_scheduling_controls}
  - {name: SchedulingAlgorithmMortonOrder, c_name: CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG, value: 0x2, extension: cl_img_scheduling_controls}
  - {name: SchedulingAlgorithmTwodMortonOrder, c_name: CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG, value: 0x4, extension: cl_img_scheduling_controls}
  - {name: SchedulingAlgorithmThreedMortonOrder, c_name: CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG, value: 0x8, extension: cl_img_scheduling_controls}
  - {name: ArbitrationAlgorithmTaskDemand, c_name: CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG, value: 0x100, extension: cl_img_scheduling_controls}
  - {name: ArbitrationAlgorithmRoundRobin, c_name: CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG, value: 0x200, extension: cl_img_scheduling_controls}
  - {name: ExecuteCount, c_name: CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG, value: 0x400, extension: cl_img_scheduling_controls}
