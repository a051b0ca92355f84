# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KhronosVendorId
c_name: cl_khronos_vendor_id
doc: Values of CL_DEVICE_VENDOR_ID for implementers that have no PCI vendor number.
repr: u32
since: "1.0"
variants:
  - {name: Codeplay, c_name: CL_KHRONOS_VENDOR_ID_CODEPLAY, value: 0x10004}
  - {name: Pocl, c_name: CL_KHRONOS_VENDOR_ID_POCL, value: 0x10006}
