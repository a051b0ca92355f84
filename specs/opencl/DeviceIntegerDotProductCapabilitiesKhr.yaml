# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceIntegerDotProductCapabilitiesKhr
c_name: cl_device_integer_dot_product_capabilities_khr
doc: The forms of 8-bit input that the dot-product built-ins take, as the extension reports them before OpenCL 3.1.
repr: u64
kind: flags
variants:
  - {name: Input4x8bitPacked, c_name: CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR, value: 0x1, extension: cl_khr_integer_dot_product}
  - {name: Input4x8bit, c_name: CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR, value: 0x2, extension: cl_khr_integer_dot_product}
