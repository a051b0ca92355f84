# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: AcceleratorInfoIntel
c_name: cl_accelerator_info_intel
doc: What to ask clGetAcceleratorInfoINTEL about a handle to fixed-function hardware.
repr: u32
variants:
  - {name: Descriptor, c_name: CL_ACCELERATOR_DESCRIPTOR_INTEL, value: 0x4090, extension: cl_intel_accelerator}
  - {name: ReferenceCount, c_name: CL_ACCELERATOR_REFERENCE_COUNT_INTEL, value: 0x4091, extension: cl_intel_accelerator}
  - {name: Context, c_name: CL_ACCELERATOR_CONTEXT_INTEL, value: 0x4092, extension: cl_intel_accelerator}
  - {name: Type, c_name: CL_ACCELERATOR_TYPE_INTEL, value: 0x4093, extension: cl_intel_accelerator}
