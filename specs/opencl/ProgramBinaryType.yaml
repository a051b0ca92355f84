# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: ProgramBinaryType
c_name: cl_program_binary_type
doc: Whether a program's binary can run as it is or has to be linked first.
repr: u32
variants:
  - {name: NoneType, c_name: CL_PROGRAM_BINARY_TYPE_NONE, value: 0, since: "1.2"}
  - {name: CompiledObject, c_name: CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, value: 1, since: "1.2"}
  - {name: Library, c_name: CL_PROGRAM_BINARY_TYPE_LIBRARY, value: 2, since: "1.2"}
  - {name: Executable, c_name: CL_PROGRAM_BINARY_TYPE_EXECUTABLE, value: 4, since: "1.2"}
  - {name: Intermediate, c_name: CL_PROGRAM_BINARY_TYPE_INTERMEDIATE, value: 0x40E1, extension: cl_khr_spir}
