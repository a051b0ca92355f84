"""The enums of NVRTC, CUDA's run-time compiler, each built from its spec on first use."""

from gpuspec.enums.loading import serve as _serve

_serve(__name__)
