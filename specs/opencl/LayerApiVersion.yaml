# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: LayerApiVersion
c_name: cl_layer_api_version
doc: The revision of the interface between the ICD loader and a layer that intercepts calls.
repr: u32
variants:
  - {name: Version100, c_name: CL_LAYER_API_VERSION_100, value: 100, extension: cl_loader_layers}
