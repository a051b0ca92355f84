# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaDevResourceType
doc: The part of a GPU that a resource descriptor shares out to green contexts.
repr: u32
since: "13.1"
variants:
  - {name: cudaDevResourceTypeInvalid, value: 0}
  - {name: cudaDevResourceTypeSm, value: 1}
  - {name: cudaDevResourceTypeWorkqueueConfig, value: 1000}
  - {name: cudaDevResourceTypeWorkqueue, value: 10000}
