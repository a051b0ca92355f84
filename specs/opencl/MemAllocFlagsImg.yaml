# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemAllocFlagsImg
c_name: cl_mem_alloc_flags_img
doc: Where an Imagination driver should place and how it should cache a buffer or image.
repr: u64
kind: flags
variants:
  - {name: RelaxRequirements, c_name: CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG, value: 0x1, extension: cl_img_mem_properties}
  - {name: GpuWriteCombine, c_name: CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG, value: 0x2, extension: cl_img_mem_properties}
  - {name: GpuCached, c_name: CL_MEM_ALLOC_GPU_CACHED_IMG, value: 0x4, extension: cl_img_mem_properties}
  - {name: CpuLocal, c_name: CL_MEM_ALLOC_CPU_LOCAL_IMG, value: 0x8, extension: cl_img_mem_properties}
  - {name: GpuLocal, c_name: CL_MEM_ALLOC_GPU_LOCAL_IMG, value: 0x10, extension: cl_img_mem_properties}
  - {name: GpuPrivate, c_name: CL_MEM_ALLOC_GPU_PRIVATE_IMG, value: 0x20, extension: cl_img_mem_properties}
