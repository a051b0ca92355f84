# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ContextProperties
c_name: cl_context_properties
doc: Keys of the property list of clCreateContext, mostly for choosing the platform and sharing with a graphics API.
repr: i64
variants:
  - {name: Platform, c_name: CL_CONTEXT_PLATFORM, value: 0x1084, since: "1.0"}
  - {name: InteropUserSync, c_name: CL_CONTEXT_INTEROP_USER_SYNC, value: 0x1085, since: "1.2"}
  - {name: GlContextKhr, c_name: CL_GL_CONTEXT_KHR, value: 0x2008, extension: cl_khr_gl_sharing}
  - {name: EglDisplayKhr, c_name: CL_EGL_DISPLAY_KHR, value: 0x2009, extension: cl_khr_gl_sharing}
  - {name: GlxDisplayKhr, c_name: CL_GLX_DISPLAY_KHR, value: 0x200A, extension: cl_khr_gl_sharing}
  - {name: WglHdcKhr, c_name: CL_WGL_HDC_KHR, value: 0x200B, extension: cl_khr_gl_sharing}
  - {name: CglSharegroupKhr, c_name: CL_CGL_SHAREGROUP_KHR, value: 0x200C, extension: cl_khr_gl_sharing}
  - {name: AdapterD3d9Khr, c_name: CL_CONTEXT_ADAPTER_D3D9_KHR, value: 0x2025, extension: cl_khr_dx9_media_sharing}
  - {name: AdapterD3d9exKhr, c_name: CL_CONTEXT_ADAPTER_D3D9EX_KHR, value: 0x2026, extension: cl_khr_dx9_media_sharing}
  - {name: AdapterDxvaKhr, c_name: CL_CONTEXT_ADAPTER_DXVA_KHR, value: 0x2027, extension: cl_khr_dx9_media_sharing}
  - {name: MemoryInitializeKhr, c_name: CL_CONTEXT_MEMORY_INITIALIZE_KHR, value: 0x2030, extension: cl_khr_initialize_memory}
  - {name: TerminateKhr, c_name: CL_CONTEXT_TERMINATE_KHR, value: 0x2032, extension: cl_khr_terminate_context}
  - {name: D3d10DeviceKhr, c_name: CL_CONTEXT_D3D10_DEVICE_KHR, value: 0x4014, extension: cl_khr_d3d10_sharing}
  - {name: D3d11DeviceKhr, c_name: CL_CONTEXT_D3D11_DEVICE_KHR, value: 0x401D, extension: cl_khr_d3d11_sharing}
  - {name: D3d9DeviceIntel, c_name: CL_CONTEXT_D3D9_DEVICE_INTEL, value: 0x4026, extension: cl_intel_dx9_media_sharing}
  - {name: D3d9exDeviceIntel, c_name: CL_CONTEXT_D3D9EX_DEVICE_INTEL, value: 0x4072, extension: cl_intel_dx9_media_sharing}
  - {name: DxvaDeviceIntel, c_name: CL_CONTEXT_DXVA_DEVICE_INTEL, value: 0x4073, extension: cl_intel_dx9_media_sharing}
  - {name: VaApiDisplayIntel, c_name: CL_CONTEXT_VA_API_DISPLAY_INTEL, value: 0x4097, extension: cl_intel_va_api_media_sharing}
  - {name: PrintfCallbackArm, c_name: CL_PRINTF_CALLBACK_ARM, value: 0x40B0, extension: cl_arm_printf}
  - {name: PrintfBuffersizeArm, c_name: CL_PRINTF_BUFFERSIZE_ARM, value: 0x40B1, extension: cl_arm_printf}
  - {name: PerfHintQcom, c_name: CL_CONTEXT_PERF_HINT_QCOM, value: 0x40C2, extension: cl_qcom_perf_hint}
  - {name: SafetyPropertiesImg, c_name: CL_CONTEXT_SAFETY_PROPERTIES_IMG, value: 0x40D9, extension: cl_img_safety_mechanisms}
  - {name: ShowDiagnosticsIntel, c_name: CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL, value: 0x4106, extension: cl_intel_driver_diagnostics}
