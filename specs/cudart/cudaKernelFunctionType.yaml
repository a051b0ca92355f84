# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaKernelFunctionType
doc: Which sort of handle a graph's kernel node uses to name its kernel.
repr: u32
since: "13.2"
variants:
  - {name: cudaKernelFunctionTypeUnspecified, value: 0x0}
  - {name: cudaKernelFunctionTypeDeviceEntry, value: 0x1}
  - {name: cudaKernelFunctionTypeKernel, value: 0x2}
  - {name: cudaKernelFunctionTypeFunction, value: 0x3}
