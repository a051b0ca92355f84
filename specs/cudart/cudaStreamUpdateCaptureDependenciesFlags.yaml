# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaStreamUpdateCaptureDependenciesFlags
doc: Whether nodes extend or replace the dependencies of a capturing stream.
repr: u32
variants:
  - {name: cudaStreamAddCaptureDependencies, value: 0x0}
  - {name: cudaStreamSetCaptureDependencies, value: 0x1}
