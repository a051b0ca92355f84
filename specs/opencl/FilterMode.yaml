# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: FilterMode
c_name: cl_filter_mode
doc: Whether a sampler picks the closest pixel or blends its neighbours.
repr: u32
since: "1.0"
variants:
  - {name: Nearest, c_name: CL_FILTER_NEAREST, value: 0x1140}
  - {name: Linear, c_name: CL_FILTER_LINEAR, value: 0x1141}
