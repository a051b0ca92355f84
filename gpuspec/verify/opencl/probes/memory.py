"""Buffers, pipes and shared virtual memory."""

import ctypes
import mmap

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    Handle,
    ask_number,
    create,
    enqueue,
    optional,
    sizes,
    succeeds,
    uint,
    ulong,
)
from gpuspec.verify.opencl.methods import identify_keys, keys_beside
from gpuspec.verify.opencl.session import REGION, Session
from gpuspec.verify.probe import Refused, Subject

FLAG = cl.mem_flags
PATTERN = bytes(range(1, 17))

# Page-aligned, and alive for as long as any buffer that uses it.
HOST = (ctypes.c_char * mmap.PAGESIZE).from_buffer(mmap.mmap(-1, mmap.PAGESIZE))


def need_core_bit(number: int) -> None:
    """Vendors' bits make a driver read structures behind the host pointer, so they stay out."""
    if number.bit_count() != 1 or number >= 1 << 16:
        raise Refused


@DEVICES.probe("opencl.MemInfo")
def memory_info(session: Session, info: Subject) -> None:
    flags, origin = FLAG.READ_ONLY | FLAG.USE_HOST_PTR, session.alignment
    parent = session.buffer(len(HOST), flags, HOST)
    mapped = session.map(parent, cl.map_flags.READ)
    host, kind = ctypes.addressof(HOST), uint(cl.mem_object_type.BUFFER)
    whole = session.buffer(origin + 100, FLAG.WRITE_ONLY)
    with optional():
        part = session.sub_buffer(whole, origin, 48, FLAG.WRITE_ONLY)
    promises = {
        "CL_MEM_TYPE": (kind, kind),
        "CL_MEM_FLAGS": (ulong(flags), ulong(FLAG.WRITE_ONLY)),
        "CL_MEM_SIZE": (sizes(len(HOST)), sizes(48)),
        "CL_MEM_HOST_PTR": (sizes(host), sizes(0)),
        "CL_MEM_MAP_COUNT": (uint(1), uint(0)),
        "CL_MEM_CONTEXT": (sizes(session.context),) * 2,
        "CL_MEM_ASSOCIATED_MEMOBJECT": (sizes(0), sizes(whole)),
        "CL_MEM_OFFSET": (sizes(0), sizes(origin)),
    }
    identify_keys(info, "clGetMemObjectInfo", [(parent,), (part,)], promises)
    session.unmap(parent, mapped)


@DEVICES.probe("opencl.MemInfo", variants=["CL_MEM_USES_SVM_POINTER"])
def buffer_over_shared_memory(session: Session, info: Subject) -> None:
    with optional():
        shared = session.buffer(16, FLAG.USE_HOST_PTR, session.shared_memory())
    promises = {"CL_MEM_USES_SVM_POINTER": (uint(True), uint(False))}
    identify_keys(info, "clGetMemObjectInfo", [(shared,), (session.buffer(),)], promises)


@DEVICES.probe("opencl.MemInfo", variants=["CL_MEM_PROPERTIES"])
def buffer_with_properties(session: Session, info: Subject) -> None:
    session.need_version("3.0")
    with optional():
        given = create("clCreateBufferWithProperties", session.context, ulong(0), 0, 16, None)
    promises = {"CL_MEM_PROPERTIES": (ulong(0), b"")}
    identify_keys(info, "clGetMemObjectInfo", [(given,), (session.buffer(),)], promises)


@DEVICES.probe("opencl.MemFlags")
def host_access(session: Session, flags: Subject) -> None:
    def may_read_and_write(bit: int) -> tuple[bool, bool]:
        need_core_bit(bit)
        buffer = session.buffer(16, bit)
        write = "clEnqueueWriteBuffer", session.queue, buffer, True, 0, 16, PATTERN
        return succeeds(session.read, buffer, 16), succeeds(enqueue, *write)

    promises = {
        "CL_MEM_HOST_READ_ONLY": (True, False),
        "CL_MEM_HOST_WRITE_ONLY": (False, True),
        "CL_MEM_HOST_NO_ACCESS": (False, False),
    }
    flags.behaved(may_read_and_write, promises)


@DEVICES.probe("opencl.MemFlags")
def host_pointers(session: Session, flags: Subject) -> None:
    def is_refused(bits: int, host: object) -> bool:
        return not succeeds(session.buffer, 16, bits, host)

    def use_of_host_memory(bit: int) -> str:
        need_core_bit(bit)
        HOST.raw = PATTERN
        if not is_refused(bit, None):
            # Memory that the driver allocates can be filled from the caller's, but not be it.
            copies = not is_refused(bit | FLAG.COPY_HOST_PTR, HOST)
            return "allocates" if copies and is_refused(bit | FLAG.USE_HOST_PTR, HOST) else "none"
        buffer = session.buffer(16, bit, HOST)
        address = session.map(buffer, cl.map_flags.READ)
        contents = ctypes.string_at(address, 16)
        session.unmap(buffer, address)
        if contents != PATTERN:
            return "none"
        return "uses" if address == ctypes.addressof(HOST) else "copies"

    promises = {
        "CL_MEM_USE_HOST_PTR": "uses",
        "CL_MEM_ALLOC_HOST_PTR": "allocates",
        "CL_MEM_COPY_HOST_PTR": "copies",
    }
    flags.behaved(use_of_host_memory, promises)


@DEVICES.probe("opencl.MemFlags")
def kernel_access(session: Session, flags: Subject) -> None:
    """A sub-buffer may not give kernels an access that its parent denies them."""
    readable, writable = (session.buffer(16, flag) for flag in (FLAG.READ_ONLY, FLAG.WRITE_ONLY))
    unrestricted = session.buffer(16)

    def allowed_in(bit: int) -> tuple[bool, ...]:
        need_core_bit(bit)
        parents = unrestricted, readable, writable
        return tuple(succeeds(session.sub_buffer, parent, 0, 16, bit) for parent in parents)

    promises = {
        "CL_MEM_READ_WRITE": (True, False, False),
        "CL_MEM_READ_ONLY": (True, True, False),
        "CL_MEM_WRITE_ONLY": (True, False, True),
    }
    flags.behaved(allowed_in, promises)


@DEVICES.probe("opencl.MapFlags")
def mappings(session: Session, flags: Subject) -> None:
    readable = session.buffer(16, FLAG.HOST_READ_ONLY)
    writable = session.buffer(16, FLAG.HOST_WRITE_ONLY)
    unrestricted = session.buffer(16)

    def can_map(buffer: Handle, bits: int) -> bool:
        return succeeds(lambda: session.unmap(buffer, session.map(buffer, bits)))

    def reads_writes_and_keeps_contents(bit: int) -> tuple[bool, bool, bool]:
        need_core_bit(bit)
        with_reading = can_map(unrestricted, bit | cl.map_flags.READ)
        return can_map(readable, bit), can_map(writable, bit), with_reading

    promises = {
        "CL_MAP_READ": (True, False, True),
        "CL_MAP_WRITE": (False, True, True),
        "CL_MAP_WRITE_INVALIDATE_REGION": (False, True, False),
    }
    flags.behaved(reads_writes_and_keeps_contents, promises)


@DEVICES.probe("opencl.BufferCreateType")
def regions(session: Session, kind: Subject) -> None:
    origin = session.alignment
    parent = session.buffer(origin + 16, FLAG.COPY_HOST_PTR, bytes(origin) + PATTERN)

    def contents(number: int) -> bytes:
        return session.read(create("clCreateSubBuffer", parent, 0, number, sizes(origin, 16)), 16)

    kind.behaved(contents, {"CL_BUFFER_CREATE_TYPE_REGION": PATTERN}, also=keys_beside(REGION))


@DEVICES.probe("opencl.PipeInfo")
def pipe_info(session: Session, info: Subject) -> None:
    with optional():
        pipe = session.pipe(12, 37)
    promises = {"CL_PIPE_PACKET_SIZE": (uint(12),), "CL_PIPE_MAX_PACKETS": (uint(37),)}
    identify_keys(info, "clGetPipeInfo", [(pipe,)], promises)


@DEVICES.probe("opencl.MemObjectType", variants=["CL_MEM_OBJECT_BUFFER", "CL_MEM_OBJECT_PIPE"])
def buffer_and_pipe_types(session: Session, kind: Subject) -> None:
    def type_of(memory: Handle) -> int:
        return ask_number("clGetMemObjectInfo", memory, cl.mem_info.TYPE)

    kind.returned("CL_MEM_OBJECT_BUFFER", type_of(session.buffer()))
    with optional():
        kind.returned("CL_MEM_OBJECT_PIPE", type_of(session.pipe(4, 4)))
