"""A device that is this machine's own processor, checked against what Linux says of it."""

import os
import re
import struct
from collections.abc import Callable
from pathlib import Path

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import text_in, ulong
from gpuspec.verify.opencl.methods import (
    Promise,
    identify_device_facts,
    register_properties,
)
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

INFO = cl.device_info
CPU_INFO = Path("/proc/cpuinfo")
CACHES = Path("/sys/devices/system/cpu/cpu0/cache")


def processor_of(session: Session) -> dict[str, str]:
    """The first processor's entry in /proc/cpuinfo, if the device bears its name."""
    entry = CPU_INFO.read_text().partition("\n\n")[0] if CPU_INFO.exists() else ""
    facts = dict(re.findall(r"(.+?)\s*: (.+)", entry))
    if facts.get("model name", "\0").strip() not in (session.driver.device or ""):
        raise Unsupported("the device is not this machine's processor")
    return facts


def between(code: str, least: float, most: float) -> Callable[[bytes], bool]:
    return lambda a: len(a) == struct.calcsize(code) and least <= struct.unpack(code, a)[0] <= most


@DEVICES.probe("opencl.DeviceInfo", variants=["CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"])
def processor_facts(session: Session, info: Subject) -> None:
    facts = processor_of(session)
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    caches = [int(size.read_text().strip("K\n")) * 1024 for size in CACHES.glob("index*/size")]
    megahertz = float(facts.get("cpu MHz", -1))
    promises: dict[str, Promise] = {
        "CL_DEVICE_NAME": lambda answer: facts["model name"].strip() in text_in(answer),
        "CL_DEVICE_VENDOR": lambda answer: text_in(answer) == facts.get("vendor_id"),
        "CL_DEVICE_MAX_CLOCK_FREQUENCY": between("I", megahertz - 1, megahertz + 1),
        # Drivers leave some of the memory to the system, and allow half at most in one piece.
        "CL_DEVICE_GLOBAL_MEM_SIZE": between("Q", 0.7 * memory, memory),
        "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE": ulong(max(caches, default=1)),
    }
    identify_device_facts(session, info, promises)


# A processor's caches take writes, and it has no memory set aside for work-groups.
register_properties(
    processor_of,
    {
        "CL_DEVICE_TYPE_CPU": ("opencl.DeviceType", cl.device_type, INFO.TYPE),
        "CL_READ_WRITE_CACHE": (
            "opencl.DeviceMemCacheType",
            cl.device_mem_cache_type,
            INFO.GLOBAL_MEM_CACHE_TYPE,
        ),
        "CL_GLOBAL": ("opencl.DeviceLocalMemType", cl.device_local_mem_type, INFO.LOCAL_MEM_TYPE),
    },
)
