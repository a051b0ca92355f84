# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphRecaptureStatus
doc: Whether a node that differs when a graph is captured again can be updated in place.
repr: u32
since: "13.3"
variants:
  - {name: cudaGraphRecaptureEligibleForUpdate, value: 0}
  - {name: cudaGraphRecaptureIneligibleForUpdate, value: 1}
  - {name: cudaGraphRecaptureError, value: 2}
