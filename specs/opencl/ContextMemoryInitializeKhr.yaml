# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ContextMemoryInitializeKhr
c_name: cl_context_memory_initialize_khr
doc: Which address spaces are wiped before a kernel runs, so that it cannot read an earlier one's data.
repr: u64
kind: flags
variants:
  - {name: Local, c_name: CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR, value: 0x1, extension: cl_khr_initialize_memory}
  - {name: Private, c_name: CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR, value: 0x2, extension: cl_khr_initialize_memory}
