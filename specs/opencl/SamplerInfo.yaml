# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SamplerInfo
c_name: cl_sampler_info
doc: What to ask clGetSamplerInfo about how a sampler reads images.
repr: u32
since: "1.0"
variants:
  - {name: ReferenceCount, c_name: CL_SAMPLER_REFERENCE_COUNT, value: 0x1150}
  - {name: Context, c_name: CL_SAMPLER_CONTEXT, value: 0x1151}
  - {name: NormalizedCoords, c_name: CL_SAMPLER_NORMALIZED_COORDS, value: 0x1152}
  - {name: AddressingMode, c_name: CL_SAMPLER_ADDRESSING_MODE, value: 0x1153}
  - {name: FilterMode, c_name: CL_SAMPLER_FILTER_MODE, value: 0x1154}
  - {name: MipFilterMode, c_name: CL_SAMPLER_MIP_FILTER_MODE, value: 0x1155, since: "2.0"}
  - {name: LodMin, c_name: CL_SAMPLER_LOD_MIN, value: 0x1156, since: "2.0"}
  - {name: LodMax, c_name: CL_SAMPLER_LOD_MAX, value: 0x1157, since: "2.0"}
  - {name: Properties, c_name: CL_SAMPLER_PROPERTIES, value: 0x1158, since: "3.0"}
