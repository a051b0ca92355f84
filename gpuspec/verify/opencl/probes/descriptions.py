"""What platforms and devices say of themselves, in forms that the specification prescribes."""

import re
import struct
from collections.abc import Callable

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import ask_number, ask_text, sizes, text_in, uint
from gpuspec.verify.opencl.methods import (
    identify_device_facts,
    identify_facts,
    keys_beside,
    register_situations,
)
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

INFO = cl.device_info
NAME_VERSION = struct.Struct("I64s")
PCI_VENDORS = 0x1002, 0x1022, 0x10DE, 0x13B5, 0x5143, 0x8086  # of processors and GPUs
FIRST_KHRONOS_VENDOR = 0x10000
Test = Callable[[bytes], bool]


def text_like(pattern: str) -> Test:
    def test(answer: bytes) -> bool:
        is_string = answer.endswith(b"\0") and answer.rstrip(b"\0").isascii()
        return is_string and re.fullmatch(pattern, answer.rstrip(b"\0").decode()) is not None

    return test


def names_in(answer: bytes) -> set[str]:
    """The names in an array of cl_name_version."""
    if len(answer) % NAME_VERSION.size:
        return set()
    return {text_in(name) for _, name in NAME_VERSION.iter_unpack(answer)}


def lists(names: list[str]) -> Test:
    return lambda answer: bool(names) and names_in(answer) == set(names)


def packs(version: str) -> Test:
    """A cl_version has 10 bits of major, 10 of minor and 12 of patch."""
    stated = re.match(r"OpenCL (\d+)\.(\d+)", version)
    release = int(stated[1]) << 10 | int(stated[2]) if stated else -1
    return lambda answer: len(answer) == 4 and struct.unpack("I", answer)[0] >> 12 == release


PROFILE = text_like(r"[A-Z]+_PROFILE")
VERSION = text_like(r"OpenCL \d+\.\d+( .*)?")
EXTENSIONS = text_like(r" *cl(es)?_\w+( +\w+)* *")


@DEVICES.probe("opencl.Profile")
def profile(session: Session, profile: Subject) -> None:
    of_platform = ask_text("clGetPlatformInfo", session.platform, cl.platform_info.PROFILE)
    for text in sorted({session.text(INFO.PROFILE), of_platform}):
        profile.named(text.removesuffix("_PROFILE").title(), text)


@DEVICES.probe("opencl.PlatformInfo")
def platform_info(session: Session, info: Subject) -> None:
    def text(key: int) -> str:
        return ask_text("clGetPlatformInfo", session.platform, key)

    promises = {
        "CL_PLATFORM_PROFILE": PROFILE,
        "CL_PLATFORM_VERSION": VERSION,
        "CL_PLATFORM_NAME": text_like(r"Portable Computing Language|NVIDIA CUDA|Intel\(R\) OpenCL"),
        "CL_PLATFORM_VENDOR": text_like(r"(?i).* (project|corporation|inc\.)"),
        "CL_PLATFORM_EXTENSIONS": EXTENSIONS,
        "CL_PLATFORM_NUMERIC_VERSION": packs(text(cl.platform_info.VERSION)),
        "CL_PLATFORM_EXTENSIONS_WITH_VERSION": lists(text(cl.platform_info.EXTENSIONS).split()),
        "CL_PLATFORM_ICD_SUFFIX_KHR": text_like(r"\w{1,11}"),
    }
    identify_facts(
        info, "clGetPlatformInfo", (session.platform,), promises, keys_beside(cl.platform_info.NAME)
    )


@DEVICES.probe("opencl.DeviceInfo")
def device_descriptions(session: Session, info: Subject) -> None:
    promises: dict[str, Test] = {
        "CL_DEVICE_PLATFORM": lambda answer: answer == sizes(session.platform),
        "CL_DEVICE_VENDOR_ID": lambda answer: answer in map(uint, PCI_VENDORS),
        "CL_DEVICE_PROFILE": PROFILE,
        "CL_DEVICE_VERSION": VERSION,
        "CL_DEVICE_NUMERIC_VERSION": packs(session.text(INFO.VERSION)),
        "CL_DRIVER_VERSION": text_like(r"(?!1\.2$)\d+\.\d+\S*"),
        "CL_DEVICE_EXTENSIONS": EXTENSIONS,
        "CL_DEVICE_EXTENSIONS_WITH_VERSION": lists(session.extensions),
        "CL_DEVICE_OPENCL_C_VERSION": text_like(r"OpenCL C \d+\.\d+.*"),
        "CL_DEVICE_OPENCL_C_ALL_VERSIONS": lists(["OpenCL C"]),
        "CL_DEVICE_OPENCL_C_FEATURES": lambda answer: "__opencl_c_int64" in names_in(answer),
        "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED": text_like(r"v\d{4}(-\d\d){3}"),
        "CL_DEVICE_IL_VERSION": text_like(r"(SPIR-V_\d\.\d+ *)+"),
        "CL_DEVICE_ILS_WITH_VERSION": lists(["SPIR-V"]),
        "CL_DEVICE_BUILT_IN_KERNELS": text_like(r"[\w.]+(;[\w.]+)+;?"),
        "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION": lists(
            re.findall(r"[^;]+", session.text(INFO.BUILT_IN_KERNELS))
        ),
    }
    identify_device_facts(session, info, promises)


def is_shared(session: Session) -> int:
    session.need_version("2.0")
    return ask_number("clGetMemObjectInfo", session.buffer(), cl.mem_info.USES_SVM_POINTER)


def is_available(session: Session) -> int:
    session.read(session.buffer(), 16)
    return session.number(INFO.AVAILABLE)


def vendor_of_pocl(session: Session) -> int:
    vendor = session.number(INFO.VENDOR_ID)
    if not session.is_pocl or vendor < FIRST_KHRONOS_VENDOR:
        raise Unsupported("the device does not name PoCL as its vendor")
    return vendor


register_situations("opencl.KhronosVendorId", object, {"CL_KHRONOS_VENDOR_ID_POCL": vendor_of_pocl})
register_situations("opencl.Bool", object, {"CL_FALSE": is_shared, "CL_TRUE": is_available})
