# yaml-language-server: $schema=../../schema/enum.schema.json
api: nvrtc
name: nvrtcResult
doc: The status that every NVRTC call returns.
repr: u32
variants:
  - {name: NVRTC_SUCCESS, value: 0, doc: "The call worked; a compile may still have left warnings in the program log."}
  - {name: NVRTC_ERROR_OUT_OF_MEMORY, value: 1, doc: "The compiler could not allocate host memory."}
  - {name: NVRTC_ERROR_PROGRAM_CREATION_FAILURE, value: 2, doc: "nvrtcCreateProgram could not set up a program from the source and headers given."}
  - {name: NVRTC_ERROR_INVALID_INPUT, value: 3, doc: "An argument is null or inconsistent, such as a header count with no headers."}
  - {name: NVRTC_ERROR_INVALID_PROGRAM, value: 4, doc: "The program handle is null or was not made by nvrtcCreateProgram."}
  - {name: NVRTC_ERROR_INVALID_OPTION, value: 5, doc: "A compiler option is unknown, often an architecture that this NVRTC is too old or new for."}
  - {name: NVRTC_ERROR_COMPILATION, value: 6, doc: "The source has errors; nvrtcGetProgramLog has the messages."}
  - {name: NVRTC_ERROR_BUILTIN_OPERATION_FAILURE, value: 7, doc: "The nvrtc-builtins library could not be loaded, or is from another version."}
  - {name: NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, value: 8, doc: "nvrtcAddNameExpression came too late; call it before compiling."}
  - {name: NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, value: 9, doc: "nvrtcGetLoweredName came too early; compile first."}
  - {name: NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID, value: 10, doc: "The expression was not registered with nvrtcAddNameExpression in exactly this spelling."}
  - {name: NVRTC_ERROR_INTERNAL_ERROR, value: 11, doc: "The compiler itself failed, through no fault of the call."}
  - {name: NVRTC_ERROR_TIME_FILE_WRITE_FAILED, value: 12, since: "12.1", doc: "The file named by the --time option could not be written."}
  - {name: NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, value: 13, since: "12.8", doc: "The last compile did not try to make a precompiled header, so there is no status for one."}
  - {name: NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, value: 14, since: "12.8", doc: "The precompiled header did not fit its heap; enlarge it with nvrtcSetPCHHeapSize."}
  - {name: NVRTC_ERROR_PCH_CREATE, value: 15, since: "12.8", doc: "The precompiled header could not be made, for a reason other than heap size."}
  - {name: NVRTC_ERROR_CANCELLED, value: 16, since: "12.8", doc: "The program's flow callback asked for the compile to stop."}
  - {name: NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED, value: 17, since: "13.0", doc: "The file for the compile-time trace could not be written."}
  - {name: NVRTC_ERROR_BUSY, value: 18, since: "13.3", doc: "Another process is unpacking the bundled headers, and the caller chose not to wait."}
