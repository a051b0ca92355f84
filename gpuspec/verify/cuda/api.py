"""The driver API and the runtime API behind one face, so that an experiment is written once."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

from cuda.bindings import cydriver, cyruntime, driver, runtime

from gpuspec.verify.probe import Refused, Unsupported

T = TypeVar("T")

# CUDA 13 gave these functions the arguments of their _v2 forms.
_V2_BEFORE_13 = {"MemAdvise", "MemPrefetchAsync", "StreamUpdateCaptureDependencies"}

# Errors that say nothing about the arguments, so a trial must not take them for a refusal.
_OBSTACLES = {
    "CUDA_ERROR_OUT_OF_MEMORY",
    "CUDA_ERROR_JIT_COMPILER_NOT_FOUND",
    "CUDA_ERROR_JIT_COMPILATION_DISABLED",
    "cudaErrorMemoryAllocation",
}

_capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(
    ("PyCapsule_GetName", ctypes.pythonapi)
)
_capsule_address = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class Failed(Refused):
    """A call returned an error code."""

    def __init__(self, function: str, error: str) -> None:
        super().__init__(f"{function} returned {error}")
        self.error = error


def failure(function: str, error: str) -> Exception:
    if error in _OBSTACLES:
        return Unsupported(f"{function} returned {error}")
    return Failed(function, error)


class Number(int):
    """Any number, in the shape that cuda-python 12 and 13 accept for an enum argument."""

    @property
    def value(self) -> int:
        return int(self)


@dataclass(frozen=True)
class Api:
    """`api.StreamCreate(0)` calls the function of that meaning, and returns its outputs.

    Functions go by the driver's names without the prefix. Handles come back as plain numbers,
    which both APIs accept from each other.
    """

    prefix: str
    module: ModuleType
    c_module: ModuleType
    renamed: dict[str, str] = field(default_factory=dict)

    def __getattr__(self, function: str) -> Callable[..., Any]:
        return partial(self._call, self._full_name(function))

    def _full_name(self, function: str) -> str:
        suffix = "_v2" if function in _V2_BEFORE_13 and driver.CUDA_VERSION < 13000 else ""
        return self.prefix + self.renamed.get(function, function) + suffix

    def _call(self, function: str, *arguments: object) -> Any:
        status, *outputs = getattr(self.module, function)(*arguments)
        if status:
            raise failure(function, status.name)
        outputs = [int(x) if hasattr(x, "__int__") else x for x in outputs]
        return outputs[0] if len(outputs) == 1 else outputs

    def c_function(self, function: str, result: type = ctypes.c_int) -> Any:
        """The C function behind the binding's, for calls that the binding would vet or decode."""
        capsule = self.c_module.__pyx_capi__[self._full_name(function)]
        return ctypes.PYFUNCTYPE(result)(_capsule_address(capsule, _capsule_name(capsule)))

    def query(self, function: str, *arguments: object) -> int | None:
        """Call a C function whose `...` argument receives an answer of any type; None if refused.

        Gives the answer's first eight bytes, unsigned.
        """
        answer = (ctypes.c_uint64 * 32)()
        status = self.c_function(function)(*(answer if x is ... else x for x in arguments))
        return None if status else int(answer[0])

    def location(self, kind: int, id: int) -> Any:
        struct = self.pick(driver.CUmemLocation, runtime.cudaMemLocation)()
        return filled(struct, type=Number(kind), id=id)

    def pick(self, for_driver: T, for_runtime: T) -> T:
        return for_driver if self is DRIVER else for_runtime


DRIVER = Api("cu", driver, cydriver)
RUNTIME = Api(
    "cuda",
    runtime,
    cyruntime,
    renamed={
        "CtxGetLimit": "DeviceGetLimit",
        "CtxSetLimit": "DeviceSetLimit",
        "EventCreate": "EventCreateWithFlags",
        "GetProcAddress": "GetDriverEntryPointByVersion",
        "StreamCreate": "StreamCreateWithFlags",
        "TexObjectCreate": "CreateTextureObject",
        "TexObjectGetResourceDesc": "GetTextureObjectResourceDesc",
        "TexObjectGetTextureDesc": "GetTextureObjectTextureDesc",
    },
)


def dotted(version: int) -> str:
    return f"{version // 1000}.{version % 1000 // 10}"


def filled(struct: T, **fields: object) -> T:
    """Set fields of one of the binding's structs, which take no keyword arguments."""
    for name, value in fields.items():
        setattr(struct, name, value)
    return struct


def accepts(function: Callable[..., object], *arguments: object) -> bool:
    try:
        function(*arguments)
    except Refused:
        return False
    return True
