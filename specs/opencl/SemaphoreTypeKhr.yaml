# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SemaphoreTypeKhr
c_name: cl_semaphore_type_khr
doc: How many states a semaphore has; only signalled and unsignalled so far.
repr: u32
variants:
  - {name: Binary, c_name: CL_SEMAPHORE_TYPE_BINARY_KHR, value: 1, extension: cl_khr_semaphore}
