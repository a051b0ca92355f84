"""An NVIDIA GPU, checked against what CUDA says of the same card."""

from functools import cache
from importlib import import_module
from typing import Any

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import sizes, text_in, uint, ulong
from gpuspec.verify.opencl.methods import (
    Promise,
    identify_device_facts,
    register_properties,
)
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

INFO = cl.device_info
KEYS_OF_NVIDIAS_OWN = [
    f"CL_DEVICE_{fact}_NV"
    for fact in (
        "COMPUTE_CAPABILITY_MAJOR",
        "COMPUTE_CAPABILITY_MINOR",
        "REGISTERS_PER_BLOCK",
        "WARP_SIZE",
    )
]


def cuda(function: str, *arguments: Any) -> Any:
    try:
        status, *results = getattr(import_module("cuda.bindings.driver"), function)(*arguments)
    except (ImportError, RuntimeError) as error:
        raise Unsupported(f"CUDA is not available: {error}") from None
    if status.value:
        raise Unsupported(f"{function} returned {status.name}")
    return results[0] if results else None


def attribute(card: Any, name: str) -> int:
    keys = import_module("cuda.bindings.driver").CUdevice_attribute
    return int(cuda("cuDeviceGetAttribute", getattr(keys, f"CU_DEVICE_ATTRIBUTE_{name}"), card))


@cache
def cards_like(session: Session) -> list[Any]:
    """CUDA's devices of the same model. They differ only in where they are plugged in."""
    if session.driver.name == "NVIDIA CUDA":
        cuda("cuInit", 0)
        cards = [cuda("cuDeviceGet", ordinal) for ordinal in range(cuda("cuDeviceGetCount"))]
        if alike := [card for card in cards if name_of(card) == session.driver.device]:
            return alike
    raise Unsupported("the device is not one of CUDA's")


def name_of(card: Any) -> str:
    return text_in(cuda("cuDeviceGetName", 256, card))


def address_of(card: Any) -> bytes:
    return uint(*(attribute(card, f"PCI_{part}_ID") for part in ("DOMAIN", "BUS", "DEVICE")), 0)


@DEVICES.probe("opencl.DeviceInfo", variants=KEYS_OF_NVIDIAS_OWN)
def card_facts(session: Session, info: Subject) -> None:
    cards = cards_like(session)
    card = cards[0]

    def of(name: str) -> int:
        return attribute(card, name)

    promises: dict[str, Promise] = {
        "CL_DEVICE_NAME": lambda answer: text_in(answer) == name_of(card),
        "CL_DEVICE_VENDOR": b"NVIDIA Corporation\0",
        "CL_DEVICE_MAX_COMPUTE_UNITS": uint(of("MULTIPROCESSOR_COUNT")),
        "CL_DEVICE_MAX_CLOCK_FREQUENCY": uint(of("CLOCK_RATE") // 1000),
        "CL_DEVICE_GLOBAL_MEM_SIZE": ulong(cuda("cuDeviceTotalMem", card)),
        "CL_DEVICE_LOCAL_MEM_SIZE": ulong(of("MAX_SHARED_MEMORY_PER_BLOCK")),
        "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE": ulong(of("TOTAL_CONSTANT_MEMORY")),
        "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE": sizes(of("MAXIMUM_TEXTURE1D_LINEAR_WIDTH")),
        "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV": uint(of("COMPUTE_CAPABILITY_MAJOR")),
        "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV": uint(of("COMPUTE_CAPABILITY_MINOR")),
        "CL_DEVICE_REGISTERS_PER_BLOCK_NV": uint(of("MAX_REGISTERS_PER_BLOCK")),
        "CL_DEVICE_WARP_SIZE_NV": uint(of("WARP_SIZE")),
        "CL_DEVICE_PCI_BUS_INFO_KHR": lambda answer: answer in map(address_of, cards),
    }
    identify_device_facts(session, info, promises)


# CUDA's shared memory is set aside for work-groups.
register_properties(
    cards_like,
    {
        "CL_DEVICE_TYPE_GPU": ("opencl.DeviceType", cl.device_type, INFO.TYPE),
        "CL_LOCAL": ("opencl.DeviceLocalMemType", cl.device_local_mem_type, INFO.LOCAL_MEM_TYPE),
    },
)
