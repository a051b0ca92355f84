# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceFpConfig
c_name: cl_device_fp_config
doc: The parts of IEEE 754 arithmetic that a device provides for one precision.
repr: u64
kind: flags
since: "1.0"
variants:
  - {name: Denorm, c_name: CL_FP_DENORM, value: 0x1}
  - {name: InfNan, c_name: CL_FP_INF_NAN, value: 0x2}
  - {name: RoundToNearest, c_name: CL_FP_ROUND_TO_NEAREST, value: 0x4}
  - {name: RoundToZero, c_name: CL_FP_ROUND_TO_ZERO, value: 0x8}
  - {name: RoundToInf, c_name: CL_FP_ROUND_TO_INF, value: 0x10}
  - {name: Fma, c_name: CL_FP_FMA, value: 0x20}
  - {name: SoftFloat, c_name: CL_FP_SOFT_FLOAT, value: 0x40, since: "1.1"}
  - {name: CorrectlyRoundedDivideSqrt, c_name: CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, value: 0x80, since: "1.2"}
