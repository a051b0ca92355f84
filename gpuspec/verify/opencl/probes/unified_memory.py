"""Pointers that host and device share, from cl_intel_unified_shared_memory."""

import ctypes
from collections.abc import Callable
from functools import cache

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    Entry,
    Handle,
    ask,
    ask_number,
    create,
    enqueue,
    optional,
    sizes,
    wait,
)
from gpuspec.verify.opencl.methods import (
    KEYS_OF_EXTENSIONS,
    identify_keys,
    only_key,
    register_commands,
)
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject

SIZE = 384
TO_HOST = cl.mem_migration_flags.HOST
ORDINARY = ctypes.create_string_buffer(16)


def function(session: Session, name: str) -> Entry:
    return session.extension("cl_intel_unified_shared_memory", f"cl{name}INTEL")


@cache
def allocation(session: Session, kind: str) -> int:
    owners = (session.context,) if kind == "Host" else (session.context, session.device)
    with optional():
        return create(function(session, f"{kind}MemAlloc"), *owners, None, SIZE, 0)


@DEVICES.probe("opencl.MemInfoIntel", "opencl.UnifiedSharedMemoryTypeIntel")
def allocation_info(session: Session, info: Subject, kind: Subject) -> None:
    question = function(session, "GetMemAllocInfo")
    host, device = allocation(session, "Host"), allocation(session, "Device")
    promises = {
        "CL_MEM_ALLOC_BASE_PTR_INTEL": (sizes(host), sizes(device)),
        "CL_MEM_ALLOC_SIZE_INTEL": (sizes(SIZE), sizes(SIZE)),
        "CL_MEM_ALLOC_DEVICE_INTEL": (sizes(0), sizes(session.device)),
    }
    targets = [(session.context, host), (session.context, device)]
    identify_keys(info, question, targets, promises, KEYS_OF_EXTENSIONS)

    pointers = {
        "UNKNOWN": ctypes.addressof(ORDINARY),
        "HOST": host,
        "DEVICE": device,
        "SHARED": allocation(session, "Shared"),
    }

    def sorts_into_kinds(key: int) -> bool:
        answers = {ask(question, session.context, pointer, key) for pointer in pointers.values()}
        return len(answers) == len(pointers) and all(len(answer) == 4 for answer in answers)

    info.behaved(sorts_into_kinds, {"CL_MEM_ALLOC_TYPE_INTEL": True}, also=KEYS_OF_EXTENSIONS)
    key = only_key(KEYS_OF_EXTENSIONS, sorts_into_kinds)
    for name, pointer in pointers.items():
        kind.returned(
            f"CL_MEM_TYPE_{name}_INTEL", ask_number(question, session.context, pointer, key)
        )


def command(
    name: str, arguments: Callable[[int], tuple[object, ...]]
) -> Callable[[Session], Handle]:
    return lambda s: wait(
        enqueue(function(s, f"Enqueue{name}"), s.queue, *arguments(allocation(s, "Shared")))
    )


register_commands(
    {
        "CL_COMMAND_MEMFILL_INTEL": command("MemFill", lambda at: (at, ORDINARY, 4, 16)),
        "CL_COMMAND_MEMCPY_INTEL": command("Memcpy", lambda at: (True, at, ORDINARY, 16)),
        "CL_COMMAND_MIGRATEMEM_INTEL": command("MigrateMem", lambda at: (at, 16, TO_HOST)),
        "CL_COMMAND_MEMADVISE_INTEL": command("MemAdvise", lambda at: (at, 16, 0)),
    }
)
