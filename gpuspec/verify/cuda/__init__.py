"""NVIDIA's witnesses: the libraries that name error codes, and every CUDA device."""

from gpuspec.verify.cuda import (  # noqa: F401 (importing a module registers its probes)
    arrays,
    graphs,
    kernels,
    managed,
    memory,
    properties,
    streams,
    textures,
)
from gpuspec.verify.cuda.devices import DEVICES
from gpuspec.verify.cuda.libraries import DRIVER_LIBRARY, NVRTC_LIBRARY, RUNTIME_LIBRARIES

BACKENDS = [DRIVER_LIBRARY, RUNTIME_LIBRARIES, NVRTC_LIBRARY, DEVICES]
