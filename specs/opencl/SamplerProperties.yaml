# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SamplerProperties
c_name: cl_sampler_properties
doc: Keys of the property list of clCreateSamplerWithProperties.
repr: u64
variants:
  - {name: NormalizedCoords, c_name: CL_SAMPLER_NORMALIZED_COORDS, value: 0x1152, since: "2.0"}
  - {name: AddressingMode, c_name: CL_SAMPLER_ADDRESSING_MODE, value: 0x1153, since: "2.0"}
  - {name: FilterMode, c_name: CL_SAMPLER_FILTER_MODE, value: 0x1154, since: "2.0"}
  - {name: MipFilterMode, c_name: CL_SAMPLER_MIP_FILTER_MODE, value: 0x1155, since: "2.0"}
  - {name: MipFilterModeKhr, c_name: CL_SAMPLER_MIP_FILTER_MODE_KHR, alias_of: MipFilterMode, extension: cl_khr_mipmap_image}
  - {name: LodMin, c_name: CL_SAMPLER_LOD_MIN, value: 0x1156, since: "2.0"}
  - {name: LodMinKhr, c_name: CL_SAMPLER_LOD_MIN_KHR, alias_of: LodMin, extension: cl_khr_mipmap_image}
  - {name: LodMax, c_name: CL_SAMPLER_LOD_MAX, value: 0x1157, since: "2.0"}
  - {name: LodMaxKhr, c_name: CL_SAMPLER_LOD_MAX_KHR, alias_of: LodMax, extension: cl_khr_mipmap_image}
