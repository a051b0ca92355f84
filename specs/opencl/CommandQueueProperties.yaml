# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: CommandQueueProperties
c_name: cl_command_queue_properties
doc: Switches for a queue, such as reordering its commands or timing them.
repr: u64
kind: flags
variants:
  - {name: OutOfOrderExecModeEnable, c_name: CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, value: 0x1, since: "1.0"}
  - {name: ProfilingEnable, c_name: CL_QUEUE_PROFILING_ENABLE, value: 0x2, since: "1.0"}
  - {name: OnDevice, c_name: CL_QUEUE_ON_DEVICE, value: 0x4, since: "2.0"}
  - {name: OnDeviceDefault, c_name: CL_QUEUE_ON_DEVICE_DEFAULT, value: 0x8, since: "2.0"}
  - {name: NoSyncOperationsIntel, c_name: CL_QUEUE_NO_SYNC_OPERATIONS_INTEL, value: 0x20000000, extension: cl_intel_queue_no_sync_operations}
  - {name: ThreadLocalExecEnableIntel, c_name: CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL, value: 0x80000000, extension: cl_intel_exec_by_local_thread}
