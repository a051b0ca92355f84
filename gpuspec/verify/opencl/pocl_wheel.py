"""Let the PoCL of `pyopencl[pocl]` compile on processors that are newer than it is.

Its LLVM 14 calls a processor that it does not know (AMD Zen 5, for one) "generic", its clang
rejects that name, and so every build fails. No setting or build option overrides the name.
"""

import ctypes

from gpuspec.verify.opencl.calls import Handle

# The one build whose layout is known, as its devices report it on such a processor.
_DRIVER_VERSION = "3.0-rc2"
_DEVICE_VERSION_END = "-x86_64-unknown-linux-gnu-generic"
_CPU_NAME_OFFSET = 640


def name_the_processor(device: Handle, driver_version: str, device_version: str) -> None:
    """Replace "generic" with the baseline "x86-64", in this process's copy of the driver."""
    if driver_version != _DRIVER_VERSION or not device_version.endswith(_DEVICE_VERSION_END):
        return
    name = ctypes.c_void_p.from_address(device + _CPU_NAME_OFFSET).value
    if name and ctypes.string_at(name) == b"generic":
        ctypes.memmove(name, b"x86-64\0", 7)
