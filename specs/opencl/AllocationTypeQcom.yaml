# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: AllocationTypeQcom
doc: Which Android allocator owns the memory that is handed to a Qualcomm driver as an external host pointer.
repr: u32
variants:
  - {name: IonHostPtr, c_name: CL_MEM_ION_HOST_PTR_QCOM, value: 0x40A8, extension: cl_qcom_ion_host_ptr}
  - {name: AndroidNativeBufferHostPtr, c_name: CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM, value: 0x40C6, extension: cl_qcom_android_native_buffer_host_ptr}
