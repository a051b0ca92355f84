# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceFeatureCapabilitiesIntel
c_name: cl_device_feature_capabilities_intel
doc: Which dot-product and matrix instructions an Intel GPU has.
repr: u64
kind: flags
variants:
  - {name: Dp4a, c_name: CL_DEVICE_FEATURE_FLAG_DP4A_INTEL, value: 0x1, extension: cl_intel_device_attribute_query}
  - {name: Dpas, c_name: CL_DEVICE_FEATURE_FLAG_DPAS_INTEL, value: 0x2, extension: cl_intel_device_attribute_query}
