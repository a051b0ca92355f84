# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: QueuePriorityKhr
c_name: cl_queue_priority_khr
doc: A hint on whose commands go first when queues compete for a device.
repr: u32
variants:
  - {name: High, c_name: CL_QUEUE_PRIORITY_HIGH_KHR, value: 1, extension: cl_khr_priority_hints}
  - {name: Med, c_name: CL_QUEUE_PRIORITY_MED_KHR, value: 2, extension: cl_khr_priority_hints}
  - {name: Low, c_name: CL_QUEUE_PRIORITY_LOW_KHR, value: 4, extension: cl_khr_priority_hints}
