"""Probes of OpenCL drivers. They run on every device of every platform."""

from gpuspec.verify.opencl import probes
from gpuspec.verify.opencl.backend import DEVICES

__all__ = ["BACKENDS", "probes"]

BACKENDS = [DEVICES]
