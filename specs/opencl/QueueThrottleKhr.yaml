# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: QueueThrottleKhr
c_name: cl_queue_throttle_khr
doc: A hint on how much energy a queue's commands may spend for speed.
repr: u32
variants:
  - {name: High, c_name: CL_QUEUE_THROTTLE_HIGH_KHR, value: 1, extension: cl_khr_throttle_hints}
  - {name: Med, c_name: CL_QUEUE_THROTTLE_MED_KHR, value: 2, extension: cl_khr_throttle_hints}
  - {name: Low, c_name: CL_QUEUE_THROTTLE_LOW_KHR, value: 4, extension: cl_khr_throttle_hints}
