# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: KernelExecInfoArm
c_name: cl_kernel_exec_info_arm
doc: Settings for clSetKernelExecInfoARM, to declare shared memory that a kernel reaches other than through its arguments.
repr: u32
variants:
  - {name: SvmPtrs, c_name: CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM, value: 0x40B8, extension: cl_arm_shared_virtual_memory}
  - {name: SvmFineGrainSystem, c_name: CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM, value: 0x40B9, extension: cl_arm_shared_virtual_memory}
