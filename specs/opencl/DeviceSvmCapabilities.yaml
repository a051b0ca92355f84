# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceSvmCapabilities
c_name: cl_device_svm_capabilities
doc: How closely a device can share pointers and memory with the host.
repr: u64
kind: flags
since: "2.0"
variants:
  - {name: CoarseGrainBuffer, c_name: CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, value: 0x1}
  - {name: FineGrainBuffer, c_name: CL_DEVICE_SVM_FINE_GRAIN_BUFFER, value: 0x2}
  - {name: FineGrainSystem, c_name: CL_DEVICE_SVM_FINE_GRAIN_SYSTEM, value: 0x4}
  - {name: Atomics, c_name: CL_DEVICE_SVM_ATOMICS, value: 0x8}
