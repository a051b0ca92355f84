# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceIntegerDotProductCapabilities
c_name: cl_device_integer_dot_product_capabilities
doc: The forms of 8-bit input that a device's dot-product built-ins take.
repr: u64
kind: flags
since: "3.1"
variants:
  - {name: Input4x8bitPacked, c_name: CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED, value: 0x1}
  - {name: Input4x8bit, c_name: CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT, value: 0x2}
