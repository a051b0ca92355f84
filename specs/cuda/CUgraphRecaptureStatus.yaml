# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUgraphRecaptureStatus
aliases: [CUgraphRecaptureStatus_enum]
doc: Whether a node that differs when a graph is captured again can be updated in place.
repr: u32
since: "13.3"
variants:
  - {name: CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE, value: 0}
  - {name: CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE, value: 1}
  - {name: CU_GRAPH_RECAPTURE_ERROR, value: 2}
