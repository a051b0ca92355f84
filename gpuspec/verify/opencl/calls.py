"""OpenCL's C functions through ctypes.

pyopencl checks arguments and interprets answers, which would stand between a probe and the
driver. It supplies only the ICD loader, and the constants that probes merely use.
"""

import ctypes
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_int32, c_size_t, c_void_p
from dataclasses import dataclass
from typing import Any

import pyopencl as cl

from gpuspec.verify.probe import Refused, Unsupported

Handle = int

# Symbols are also looked up in a library's dependencies, so this finds pyopencl's own loader.
_LOADER = ctypes.CDLL("OpenCL" if sys.platform == "win32" else cl._cl.__file__)
_LONGEST_ANSWER = 1 << 20

# Positions in the dispatch table that cl_khr_icd puts at the head of every object.
_DISPATCH_SLOTS = {
    "clCreateContext": 4,
    "clRetainCommandQueue": 10,
    "clRetainSampler": 23,
    "clRetainProgram": 28,
    "clRetainKernel": 36,
}


@dataclass(frozen=True)
class Entry:
    """A function of the driver itself, called without going through the loader."""

    name: str
    address: int

    def __str__(self) -> str:
        return self.name


Function = str | Entry


class CallFailed(Refused):
    """An OpenCL function returned an error code."""

    def __init__(self, function: Function, code: int) -> None:
        super().__init__(f"{function} returned {cl.status_code.to_string(code, '%d')}")
        self.code = code


def call(name: Function, *arguments: Any) -> None:
    """Call a function that returns a status."""
    if code := _invoke(name, c_int32, arguments):
        raise CallFailed(name, code)


def create(name: Function, *arguments: Any) -> Handle:
    """Call a function that returns an object, and whose last parameter takes the status."""
    code = c_int32()
    handle = _invoke(name, c_void_p, (*arguments, byref(code)))
    if code.value or not handle:
        raise CallFailed(name, code.value)
    return int(handle)


def unchecked(name: str, *arguments: Any) -> int:
    """Call a function that returns an address, or nothing, and no status."""
    return int(_invoke(name, c_void_p, arguments) or 0)


def status_of(name: Function, *arguments: Any) -> int:
    return int(_invoke(name, c_int32, arguments))


def enqueue(name: Function, queue: Handle, *arguments: Any, after: Handle = 0) -> Handle:
    """Enqueue a command and return its event."""
    event = c_void_p()
    waits = (1, sizes(after)) if after else (0, None)
    call(name, queue, *arguments, *waits, byref(event))
    return event.value or 0


def wait(event: Handle) -> Handle:
    call("clWaitForEvents", 1, sizes(event))
    return event


def listed(name: str, *arguments: Any) -> list[Handle]:
    """The handles from a function that ends in (capacity, handles, count)."""
    count = ctypes.c_uint32()
    call(name, *arguments, 0, None, byref(count))
    handles = (c_size_t * count.value)()
    if count.value:
        call(name, *arguments, count.value, handles, None)
    return list(handles)


def ask(name: Function, *arguments: Any) -> bytes:
    """The answer of a clGet...Info function. The key is the last of `arguments`."""
    size = c_size_t()
    call(name, *arguments, 0, None, byref(size))
    if size.value > _LONGEST_ANSWER:
        raise Refused(f"{name} announced an answer of {size.value} bytes")
    answer = ctypes.create_string_buffer(size.value)
    if size.value:
        call(name, *arguments, size.value, answer, None)
    return answer.raw


def ask_number(name: Function, *arguments: Any, signed: bool = False) -> int:
    return int.from_bytes(ask(name, *arguments), sys.byteorder, signed=signed)


def ask_text(name: str, *arguments: Any) -> str:
    return text_in(ask(name, *arguments))


def text_in(answer: bytes) -> str:
    return answer.partition(b"\0")[0].decode(errors="replace").strip()


def uint(*numbers: int) -> bytes:
    return struct.pack(f"{len(numbers)}I", *numbers)


def ulong(*numbers: int) -> bytes:
    return struct.pack(f"{len(numbers)}Q", *numbers)


def sizes(*numbers: int) -> bytes:
    """An array of size_t, which is also how handles and most property lists are laid out."""
    return bytes((c_size_t * len(numbers))(*numbers))


def sizes_in(answer: bytes) -> list[int]:
    return list((c_size_t * (len(answer) // ctypes.sizeof(c_size_t))).from_buffer_copy(answer))


def succeeds(action: Callable[..., object], *arguments: Any) -> bool:
    try:
        action(*arguments)
    except Refused:
        return False
    return True


@contextmanager
def optional() -> Iterator[None]:
    """Within this, a refusal means that the driver lacks a feature, not that it is broken."""
    try:
        yield
    except CallFailed as failed:
        raise Unsupported(str(failed)) from None


@contextmanager
def released(kind: str, handle: Handle) -> Iterator[Handle]:
    """Release an object of `kind`, such as "MemObject", at the end of the block."""
    try:
        yield handle
    finally:
        call(f"clRelease{kind}", handle)


def in_driver(name: str, any_object: Handle) -> Entry:
    """The function that the loader would hand a call on to, after its own checks."""
    table = ctypes.POINTER(c_void_p).from_address(any_object)
    return Entry(name, table[_DISPATCH_SLOTS[name]])


def _invoke(name: Function, result: Any, arguments: tuple[Any, ...]) -> Any:
    function: Any
    if isinstance(name, Entry):
        function = ctypes.CFUNCTYPE(result)(name.address)
    elif function := getattr(_LOADER, name, None):
        function.restype = result
    else:
        raise Unsupported(f"the OpenCL loader has no {name}")
    # On 64-bit machines every integer parameter of these functions takes one whole slot.
    return function(*(ctypes.c_int64(a) if isinstance(a, int) else a for a in arguments))
