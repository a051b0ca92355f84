"""The backend with which every OpenCL probe registers."""

from gpuspec.verify.opencl.deviations import DEVIATIONS
from gpuspec.verify.opencl.discovery import find_devices, installed_drivers
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Backend

DEVICES = Backend(
    "opencl",
    discover=find_devices,
    connect=Session,
    sites=installed_drivers,
    deviations=DEVIATIONS,
)
