# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MeIntraPredictFlagsIntel
doc: The planes for which Intel's motion estimation also tries prediction from within the same frame.
repr: u32
kind: flags
variants:
  - {name: ChromaIntraPredictEnabled, c_name: CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL, value: 0x1, extension: cl_intel_advanced_motion_estimation}
  - {name: LumaIntraPredictEnabled, c_name: CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL, value: 0x2, extension: cl_intel_advanced_motion_estimation}
