# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SvmMemFlagsArm
c_name: cl_svm_mem_flags_arm
doc: Granularity and atomics for memory from clSVMAllocARM.
repr: u64
kind: flags
variants:
  - {name: FineGrainBuffer, c_name: CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM, value: 0x400, extension: cl_arm_shared_virtual_memory}
  - {name: Atomics, c_name: CL_MEM_SVM_ATOMICS_ARM, value: 0x800, extension: cl_arm_shared_virtual_memory}
