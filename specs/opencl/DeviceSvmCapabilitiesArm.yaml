# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceSvmCapabilitiesArm
c_name: cl_device_svm_capabilities_arm
doc: How closely an Arm device can share pointers and memory with the host before OpenCL 2.0.
repr: u64
kind: flags
variants:
  - {name: CoarseGrainBuffer, c_name: CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM, value: 0x1, extension: cl_arm_shared_virtual_memory}
  - {name: FineGrainBuffer, c_name: CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM, value: 0x2, extension: cl_arm_shared_virtual_memory}
  - {name: FineGrainSystem, c_name: CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM, value: 0x4, extension: cl_arm_shared_virtual_memory}
  - {name: Atomics, c_name: CL_DEVICE_SVM_ATOMICS_ARM, value: 0x8, extension: cl_arm_shared_virtual_memory}
