# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: LayerProperties
c_name: cl_layer_properties
doc: The property list that the ICD loader passes to a layer at start-up; it has a terminator and no keys yet.
repr: u64
variants:
  - {name: ListEnd, c_name: CL_LAYER_PROPERTIES_LIST_END, value: 0, role: sentinel, extension: cl_loader_layers}
