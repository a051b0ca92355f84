# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ContextSafetyPropertiesImg
c_name: cl_context_safety_properties_img
doc: Fault detection to turn on for a context on an Imagination GPU.
repr: u64
kind: flags
variants:
  - {name: WorkgroupProtection, c_name: CL_CONTEXT_WORKGROUP_PROTECTION_IMG, value: 0x1, extension: cl_img_safety_mechanisms}
  - {name: EnhancedEventExecutionStatus, c_name: CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG, value: 0x2, extension: cl_img_safety_mechanisms}
