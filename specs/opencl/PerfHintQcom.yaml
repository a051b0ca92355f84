# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: PerfHintQcom
c_name: cl_perf_hint_qcom
doc: How a Qualcomm GPU should trade speed against power for one context.
repr: u32
variants:
  - {name: High, c_name: CL_PERF_HINT_HIGH_QCOM, value: 0x40C3, extension: cl_qcom_perf_hint}
  - {name: Normal, c_name: CL_PERF_HINT_NORMAL_QCOM, value: 0x40C4, extension: cl_qcom_perf_hint}
  - {name: Low, c_name: CL_PERF_HINT_LOW_QCOM, value: 0x40C5, extension: cl_qcom_perf_hint}
