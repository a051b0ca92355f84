- id: gpuspec-audit
  name: gpuspec audit
  description: Check CUDA and OpenCL constants against the specs.
  language: python
  entry: gpuspec audit
  # The whole tree: a commit whose own files hold no constants would exit 3.
  args: ["."]
  pass_filenames: false
  files: '\.([ch](pp|xx|\+\+)?|cc|hh|cuh?|in[cl]?|ipp|mm?|rs|py[wx]?|pxd|pxi|cs|java|go|[cm]?[jt]sx?|jl)$'
