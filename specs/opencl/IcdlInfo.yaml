# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: IcdlInfo
c_name: cl_icdl_info
doc: What to ask the ICD loader about itself, as opposed to the drivers that it loads.
repr: u32
variants:
  - {name: OclVersion, c_name: CL_ICDL_OCL_VERSION, value: 1, extension: cl_loader_info}
  - {name: Version, c_name: CL_ICDL_VERSION, value: 2, extension: cl_loader_info}
  - {name: Name, c_name: CL_ICDL_NAME, value: 3, extension: cl_loader_info}
  - {name: Vendor, c_name: CL_ICDL_VENDOR, value: 4, extension: cl_loader_info}
