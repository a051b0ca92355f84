"""Find every OpenCL device, one installed driver (ICD) to a process."""

import ctypes
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pyopencl as cl

from gpuspec.verify.opencl.calls import CallFailed, Handle, ask_text, listed
from gpuspec.verify.probe import Driver

_BUNDLED = Path(cl.__file__).with_name(".libs")
_SYSTEM_LOADER = "system loader"
_NVIDIA_LIBRARY = "libnvidia-opencl.so.1"
_NVIDIA_IS_UNLISTED = (
    "CUDA is installed, but no NVIDIA OpenCL platform is listed:"
    f" put the line {_NVIDIA_LIBRARY} in /etc/OpenCL/vendors/nvidia.icd"
)

# The platform and device behind each id that this process has discovered.
HANDLES: dict[str, tuple[Handle, Handle]] = {}


def installed_drivers() -> list[str]:
    """The ICD files and libraries that pyopencl's loader would open, and NVIDIA's if unlisted."""
    # Only the loader in pyopencl's Linux wheels is known to open one driver alone on request.
    if not any(_BUNDLED.glob("libOpenCL*")):
        return [_SYSTEM_LOADER]
    sites = _listed_drivers()
    if not any("nvidia" in _library_of(site) for site in sites) and _has_cuda():
        sites.append(_NVIDIA_LIBRARY)
    return sites or [_SYSTEM_LOADER]


def find_devices(site: str) -> Iterator[Driver | str]:
    place = installed_drivers().index(site)
    if site == _NVIDIA_LIBRARY and site not in _listed_drivers():
        if os.environ.get("OCL_ICD_VENDORS"):  # the user has chosen the drivers
            yield f"{_NVIDIA_IS_UNLISTED}, or in the folder that OCL_ICD_VENDORS names"
            return
        yield f"{_NVIDIA_IS_UNLISTED}. This run tries the library regardless"
    if site != _SYSTEM_LOADER:
        os.environ["OCL_ICD_VENDORS"] = site
        os.environ.pop("OCL_ICD_FILENAMES", None)
    if "pocl" in _library_of(site):
        _give_pocl_a_cache()
    platforms = _found("clGetPlatformIDs", nothing=cl.status_code.PLATFORM_NOT_FOUND_KHR)
    if not platforms:
        yield _why_no_platform(site)
    names = [ask_text("clGetPlatformInfo", p, cl.platform_info.NAME) for p in platforms]
    if site == _SYSTEM_LOADER and not any("NVIDIA" in name for name in names) and _has_cuda():
        yield _NVIDIA_IS_UNLISTED
    for platform, name in zip(platforms, names, strict=True):
        devices = _found(
            "clGetDeviceIDs", platform, cl.device_type.ALL, nothing=cl.status_code.DEVICE_NOT_FOUND
        )
        if not devices:
            yield f"the OpenCL platform {name} has no devices"
        for device in devices:
            identifier = f"opencl:{place}:{len(HANDLES)}"
            HANDLES[identifier] = platform, device
            yield _describe(identifier, name, device)


def _listed_drivers() -> list[str]:
    folder = os.environ.get("OPENCL_VENDOR_PATH") or "/etc/OpenCL/vendors"
    chosen = os.environ.get("OCL_ICD_VENDORS") or folder
    sites = os.environ.get("OCL_ICD_FILENAMES", "").split(os.pathsep)
    if os.path.isdir(chosen) or chosen == folder:
        sites += [str(f) for d in (Path(chosen), _BUNDLED) for f in sorted(d.glob("*.icd"))]
    else:
        sites.append(chosen)
    distinct: list[str] = []
    for site in filter(None, sites):
        if not any(_are_one_library(site, earlier) for earlier in distinct):
            distinct.append(site)
    return distinct


def _are_one_library(*sites: str) -> bool:
    """Containers often list a library twice: by path, or as libx.so.2 and as libx.so.2.12.0."""
    libraries = [_library_of(site) for site in sites]
    if all(map(os.path.isfile, libraries)):
        return os.path.samefile(*libraries)
    shorter, longer = sorted((os.path.basename(library) for library in libraries), key=len)
    return f"{longer}.".startswith(f"{shorter}.")


def _give_pocl_a_cache() -> None:
    """PoCL offers no device unless it can write its cache, and containers often have no home."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "pocl")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if "POCL_CACHE_DIR" not in os.environ and not os.access(folder, os.W_OK):
        os.environ["POCL_CACHE_DIR"] = tempfile.mkdtemp(prefix="gpuspec-pocl-")


def _has_cuda() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def _library_of(site: str) -> str:
    if site.endswith(".icd") and os.path.isfile(site) and os.access(site, os.R_OK):
        return os.fsdecode(Path(site).read_bytes().strip())
    return site


def _found(function: str, *arguments: int, nothing: int) -> list[Handle]:
    try:
        return listed(function, *arguments)
    except CallFailed as failed:
        if failed.code != nothing:
            raise
        return []


def _why_no_platform(site: str) -> str:
    """The loader passes over a driver that it cannot open, so open it again to hear why."""
    if site == _SYSTEM_LOADER:
        return "no OpenCL driver is installed: `pip install 'gpuspec[cpu]'` adds one on Linux"
    library = _library_of(site)
    try:
        ctypes.CDLL(library)
    except (OSError, ValueError) as error:
        if os.path.isabs(library) and os.path.isfile(library):
            raise
        return f"the OpenCL driver of {site} is missing: {error}"
    return f"the OpenCL driver of {site} offers no platform"


def _describe(identifier: str, platform_name: str, device: Handle) -> Driver:
    name, version, level = (
        ask_text("clGetDeviceInfo", device, key)
        for key in (cl.device_info.NAME, cl.device_info.DRIVER_VERSION, cl.device_info.VERSION)
    )
    stated = re.match(r"OpenCL (\d+\.\d+)", level)
    speaks = {"opencl": stated[1] if stated else "1.0"}
    return Driver(identifier, "opencl", platform_name, version, name, speaks=speaks)
