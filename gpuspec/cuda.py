"""The enums of the CUDA driver API, each built from its spec on first use."""

from gpuspec.enums.loading import serve as _serve

_serve(__name__)
