# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MapFlags
c_name: cl_map_flags
doc: What the host means to do with a mapped region, which decides the copies that the driver makes.
repr: u64
kind: flags
since: "1.0"
variants:
  - {name: Read, c_name: CL_MAP_READ, value: 0x1}
  - {name: Write, c_name: CL_MAP_WRITE, value: 0x2}
  - {name: WriteInvalidateRegion, c_name: CL_MAP_WRITE_INVALIDATE_REGION, value: 0x4, since: "1.2"}
