"""The libraries that name error codes. They need no GPU, and are never reported as one."""

import ctypes
import sys
from collections.abc import Iterator
from functools import cache

from cuda import pathfinder

from gpuspec.verify.cuda.api import RUNTIME, dotted
from gpuspec.verify.probe import Backend, Driver, Subject

# cudaErrorApiFailureBase, the highest code of any release, is 10000.
SWEEP = range(10_241)
LINKED_RUNTIME, INSTALLED_RUNTIME = "cudart:binding", "cudart:installed"


@cache
def load_driver() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError as error:
        if "No such file" in str(error) or isinstance(error, FileNotFoundError):
            return None
        raise


@cache
def _load_toolkit(name: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(pathfinder.load_nvidia_dynamic_lib(name).abs_path)
    except pathfinder.DynamicLibNotFoundError:
        return None


def _library(id: str, name: str, version: str) -> Driver:
    api = id.partition(":")[0]
    return Driver(id, api, name, version, kind="library", speaks={api: version})


def _find_driver(site: str) -> Iterator[Driver | str]:
    library, version = load_driver(), ctypes.c_int()
    if library is None:
        yield "no NVIDIA driver is installed"
    elif library.cuDriverGetVersion(ctypes.byref(version)):
        yield "the libcuda found is the toolkit's stub for linking, not NVIDIA's driver"
    else:
        yield _library("cuda:library", "NVIDIA CUDA driver library", dotted(version.value))


def _find_runtimes(site: str) -> Iterator[Driver | str]:
    if site == LINKED_RUNTIME:
        linked = dotted(RUNTIME.RuntimeGetVersion())
        yield _library(site, "CUDA runtime library in cuda-python", linked)
        return
    library, version = _load_toolkit("cudart"), ctypes.c_int()
    if library and not library.cudaRuntimeGetVersion(ctypes.byref(version)):
        yield _library(site, "CUDA runtime library", dotted(version.value))


def _find_nvrtc(site: str) -> Iterator[Driver | str]:
    library, major, minor = _load_toolkit("nvrtc"), ctypes.c_int(), ctypes.c_int()
    if library is None:
        yield "NVRTC is not installed: pip install nvidia-cuda-nvrtc"
        return
    library.nvrtcVersion(ctypes.byref(major), ctypes.byref(minor))
    yield _library("nvrtc:library", "NVRTC library", f"{major.value}.{minor.value}")


def _identifier(text: bytes | None) -> str | None:
    """A library's answer if it is a name: for an unknown code they give a sentence, or nothing."""
    name = (text or b"").decode()
    return name if name.isidentifier() else None


DRIVER_LIBRARY = Backend("libcuda", _find_driver, lambda _: load_driver())
RUNTIME_LIBRARIES = Backend(
    "libcudart",
    _find_runtimes,
    lambda driver: None if driver.id == LINKED_RUNTIME else _load_toolkit("cudart"),
    sites=lambda: [LINKED_RUNTIME, INSTALLED_RUNTIME],
)
NVRTC_LIBRARY = Backend("libnvrtc", _find_nvrtc, lambda _: _load_toolkit("nvrtc"))


@DRIVER_LIBRARY.probe("cuda.CUresult")
def driver_error_names(library: ctypes.CDLL, errors: Subject) -> None:
    def name_of(code: int) -> str | None:
        text = ctypes.c_char_p()
        library.cuGetErrorName(code, ctypes.byref(text))
        return _identifier(text.value)

    errors.names(name_of, SWEEP)


@RUNTIME_LIBRARIES.probe("cudart.cudaError")
def runtime_error_names(library: ctypes.CDLL | None, errors: Subject) -> None:
    if library is None:
        ask = RUNTIME.c_function("GetErrorName", ctypes.c_char_p)
    else:
        ask = library.cudaGetErrorName
        ask.restype = ctypes.c_char_p
    errors.names(lambda code: _identifier(ask(code)), SWEEP)


@NVRTC_LIBRARY.probe("nvrtc.nvrtcResult")
def nvrtc_error_names(library: ctypes.CDLL, errors: Subject) -> None:
    library.nvrtcGetErrorString.restype = ctypes.c_char_p
    errors.names(lambda code: _identifier(library.nvrtcGetErrorString(code)), SWEEP)
