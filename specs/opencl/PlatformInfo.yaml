# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: PlatformInfo
c_name: cl_platform_info
doc: What to ask clGetPlatformInfo about one vendor's implementation.
repr: u32
variants:
  - {name: Profile, c_name: CL_PLATFORM_PROFILE, value: 0x0900, since: "1.0"}
  - {name: Version, c_name: CL_PLATFORM_VERSION, value: 0x0901, since: "1.0"}
  - {name: Name, c_name: CL_PLATFORM_NAME, value: 0x0902, since: "1.0"}
  - {name: Vendor, c_name: CL_PLATFORM_VENDOR, value: 0x0903, since: "1.0"}
  - {name: Extensions, c_name: CL_PLATFORM_EXTENSIONS, value: 0x0904, since: "1.0"}
  - {name: HostTimerResolution, c_name: CL_PLATFORM_HOST_TIMER_RESOLUTION, value: 0x0905, since: "2.1"}
  - {name: NumericVersion, c_name: CL_PLATFORM_NUMERIC_VERSION, value: 0x0906, since: "3.0"}
  - {name: NumericVersionKhr, c_name: CL_PLATFORM_NUMERIC_VERSION_KHR, alias_of: NumericVersion, extension: cl_khr_extended_versioning}
  - {name: ExtensionsWithVersion, c_name: CL_PLATFORM_EXTENSIONS_WITH_VERSION, value: 0x0907, since: "3.0"}
  - {name: ExtensionsWithVersionKhr, c_name: CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR, alias_of: ExtensionsWithVersion, extension: cl_khr_extended_versioning}
  - {name: CommandBufferCapabilitiesKhr, c_name: CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR, value: 0x0908, extension: cl_khr_command_buffer_multi_device}
  - {name: SvmTypeCapabilitiesKhr, c_name: CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR, value: 0x0909, extension: cl_khr_unified_svm}
  - {name: IcdSuffixKhr, c_name: CL_PLATFORM_ICD_SUFFIX_KHR, value: 0x0920, extension: cl_khr_icd}
  - {name: UnloadableKhr, c_name: CL_PLATFORM_UNLOADABLE_KHR, value: 0x0921, extension: cl_khr_icd_unloadable}
  - {name: SemaphoreTypesKhr, c_name: CL_PLATFORM_SEMAPHORE_TYPES_KHR, value: 0x2036, extension: cl_khr_semaphore}
  - {name: SemaphoreImportHandleTypesKhr, c_name: CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, value: 0x2037, extension: cl_khr_external_semaphore}
  - {name: SemaphoreExportHandleTypesKhr, c_name: CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, value: 0x2038, extension: cl_khr_external_semaphore}
  - {name: ExternalMemoryImportHandleTypesKhr, c_name: CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR, value: 0x2044, extension: cl_khr_external_memory}
