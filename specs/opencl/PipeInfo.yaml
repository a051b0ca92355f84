# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: PipeInfo
c_name: cl_pipe_info
doc: What to ask clGetPipeInfo about a packet queue between kernels.
repr: u32
since: "2.0"
variants:
  - {name: PacketSize, c_name: CL_PIPE_PACKET_SIZE, value: 0x1120}
  - {name: MaxPackets, c_name: CL_PIPE_MAX_PACKETS, value: 0x1121}
  - {name: Properties, c_name: CL_PIPE_PROPERTIES, value: 0x1122, since: "3.0"}
