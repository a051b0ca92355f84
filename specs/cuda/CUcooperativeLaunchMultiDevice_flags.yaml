# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUcooperativeLaunchMultiDevice_flags
doc: Which waits between streams a cooperative launch on several GPUs leaves out.
kind: flags
repr: u32
variants:
  - {name: CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC, value: 0x1}
  - {name: CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC, value: 0x2}
