# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceLocalMemType
c_name: cl_device_local_mem_type
doc: Whether work-group memory is a store of its own or a slice of global memory.
repr: u32
since: "1.0"
variants:
  - {name: Local, c_name: CL_LOCAL, value: 1}
  - {name: Global, c_name: CL_GLOBAL, value: 2}
