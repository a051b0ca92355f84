# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: SvmMemFlags
c_name: cl_svm_mem_flags
doc: Access and granularity for memory from clSVMAlloc, whose pointers are valid on host and device alike.
repr: u64
kind: flags
since: "2.0"
variants:
  - {name: ReadWrite, c_name: CL_MEM_READ_WRITE, value: 0x1}
  - {name: WriteOnly, c_name: CL_MEM_WRITE_ONLY, value: 0x2}
  - {name: ReadOnly, c_name: CL_MEM_READ_ONLY, value: 0x4}
  - {name: SvmFineGrainBuffer, c_name: CL_MEM_SVM_FINE_GRAIN_BUFFER, value: 0x400}
  - {name: SvmAtomics, c_name: CL_MEM_SVM_ATOMICS, value: 0x800}
