# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: LayerInfo
c_name: cl_layer_info
doc: What the ICD loader asks a layer through clGetLayerInfo.
repr: u32
variants:
  - {name: ApiVersion, c_name: CL_LAYER_API_VERSION, value: 0x4240, extension: cl_loader_layers}
  - {name: Name, c_name: CL_LAYER_NAME, value: 0x4241, extension: cl_loader_layers}
