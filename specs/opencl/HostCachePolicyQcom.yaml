# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: HostCachePolicyQcom
doc: How the CPU caches external memory that is handed to a Qualcomm driver.
repr: u32
variants:
  - {name: Uncached, c_name: CL_MEM_HOST_UNCACHED_QCOM, value: 0x40A4, extension: cl_qcom_ext_host_ptr}
  - {name: Writeback, c_name: CL_MEM_HOST_WRITEBACK_QCOM, value: 0x40A5, extension: cl_qcom_ext_host_ptr}
  - {name: Writethrough, c_name: CL_MEM_HOST_WRITETHROUGH_QCOM, value: 0x40A6, extension: cl_qcom_ext_host_ptr}
  - {name: WriteCombining, c_name: CL_MEM_HOST_WRITE_COMBINING_QCOM, value: 0x40A7, extension: cl_qcom_ext_host_ptr}
  - {name: Iocoherent, c_name: CL_MEM_HOST_IOCOHERENT_QCOM, value: 0x40A9, extension: cl_qcom_ext_host_ptr_iocoherent}
