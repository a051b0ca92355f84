"""Programs: their states on the way from source to executable, and what they tell of themselves."""

import ctypes
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    Handle,
    ask,
    ask_number,
    call,
    create,
    sizes,
    succeeds,
    text_in,
    uint,
)
from gpuspec.verify.opencl.methods import Situation, identify_keys, register_situations
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

BUILD = cl.program_build_info
PAIR = "kernel void first(int x) {}\nkernel void second(void) {}\n"
BROKEN = "#error this_must_reach_the_log\n"
MARKED_OPTIONS = "-D MARK=1"


def need_linker(session: Session) -> None:
    session.need(cl.device_info.LINKER_AVAILABLE, "linker")


@cache
def compiled(session: Session, source: str = PAIR, options: str = "") -> Handle:
    need_linker(session)
    program = session.source_program(source)
    devices = 1, sizes(session.device)
    call("clCompileProgram", program, *devices, options.encode(), 0, None, None, None, None)
    return program


def link(session: Session, program: Handle, options: str = "") -> Handle:
    arguments = 1, sizes(session.device), options.encode(), 1, sizes(program), None, None
    return create("clLinkProgram", session.context, *arguments)


@cache
def failed_program(session: Session) -> Handle:
    program = session.source_program(BROKEN)
    if succeeds(session.build, program, MARKED_OPTIONS):
        raise Unsupported("the compiler lets #error pass")
    return program


def state_of(key: int, program: Callable[[Session], Handle]) -> Situation:
    return lambda s: ask_number("clGetProgramBuildInfo", program(s), s.device, key, signed=True)


def unbuilt(session: Session) -> Handle:
    return session.source_program(PAIR)


def status_during_build(session: Session) -> int:
    program = unbuilt(session)
    status = state_of(BUILD.STATUS, lambda _: program)
    failed = state_of(BUILD.STATUS, failed_program)(session)
    seen = {before := status(session)}
    with ThreadPoolExecutor(1) as builder:
        build = builder.submit(session.build, program)
        while not wait([build], timeout=0.001).done:
            seen.add(status(session))
    if passing := seen - {before, status(session), failed}:
        return min(passing)
    raise Unsupported("the driver shows no status between the start and the end of a build")


DEVICES.returns(
    "opencl.BuildStatus",
    {
        "CL_BUILD_SUCCESS": state_of(BUILD.STATUS, Session.program),
        "CL_BUILD_NONE": state_of(BUILD.STATUS, unbuilt),
        "CL_BUILD_ERROR": state_of(BUILD.STATUS, failed_program),
        "CL_BUILD_IN_PROGRESS": status_during_build,
    },
)
register_situations(
    "opencl.ProgramBinaryType",
    cl.program_binary_type,
    {
        "CL_PROGRAM_BINARY_TYPE_NONE": state_of(BUILD.BINARY_TYPE, unbuilt),
        "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT": state_of(BUILD.BINARY_TYPE, compiled),
        "CL_PROGRAM_BINARY_TYPE_LIBRARY": state_of(
            BUILD.BINARY_TYPE, lambda s: link(s, compiled(s), "-create-library")
        ),
        "CL_PROGRAM_BINARY_TYPE_EXECUTABLE": state_of(BUILD.BINARY_TYPE, Session.program),
    },
)


@DEVICES.probe("opencl.ProgramBuildInfo")
def build_info(session: Session, info: Subject) -> None:
    built, failed = session.program(), failed_program(session)
    executable = cl.program_binary_type.EXECUTABLE
    identify_keys(
        info,
        "clGetProgramBuildInfo",
        [(built, session.device), (failed, session.device)],
        {
            # A status is zero on success and negative on failure, like every status in OpenCL.
            "CL_PROGRAM_BUILD_STATUS": lambda a: a[0] == uint(0) and is_negative(a[1]),
            "CL_PROGRAM_BUILD_OPTIONS": lambda a: text_in(a[1]) == MARKED_OPTIONS,
            "CL_PROGRAM_BUILD_LOG": lambda a: b"this_must_reach_the_log" in a[1],
            "CL_PROGRAM_BINARY_TYPE": lambda a: a[0] == uint(executable) != a[1],
        },
    )


def is_negative(answer: bytes) -> bool:
    return len(answer) == 4 and memoryview(answer).cast("i")[0] < 0


@DEVICES.probe("opencl.ProgramInfo")
def program_info(session: Session, info: Subject) -> None:
    program = session.program(PAIR, "")
    binary_keys = cl.program_info.BINARIES, cl.program_info.BINARY_SIZES
    # PoCL links a program's kernels in order to answer for its binary.
    capacity = 0
    if session.can_launch:
        capacity = ask_number("clGetProgramInfo", program, cl.program_info.BINARY_SIZES)

    def answer_and_bytes_written(key: int) -> tuple[bytes, int]:
        """One key writes through a pointer in its answer, so every key is offered one."""
        length = ctypes.c_size_t()
        call("clGetProgramInfo", program, key, 0, None, ctypes.byref(length))
        if length.value != len(sizes(0)):
            return ask("clGetProgramInfo", program, key), 0
        written = 0
        for blank in (b"\x55", b"\xaa"):  # the binary may end in either, but not in both
            target = ctypes.create_string_buffer(blank * (capacity + 64), capacity + 64)
            answer = ctypes.c_size_t(ctypes.addressof(target))
            call("clGetProgramInfo", program, key, length, ctypes.byref(answer), None)
            written = max(written, len(target.raw.rstrip(blank)))
        return bytes(answer), written

    binary_size = answer_and_bytes_written(binary_keys[0])[1] if capacity else -1
    call("clRetainProgram", program)  # or its count of references would equal that of its devices
    info.behaved(
        answer_and_bytes_written,
        {
            "CL_PROGRAM_CONTEXT": (sizes(session.context), 0),
            "CL_PROGRAM_NUM_DEVICES": (uint(1), 0),
            "CL_PROGRAM_DEVICES": (sizes(session.device), 0),
            "CL_PROGRAM_SOURCE": (PAIR.encode() + b"\0", 0),
            "CL_PROGRAM_BINARY_SIZES": (sizes(binary_size), 0),
            "CL_PROGRAM_BINARIES": lambda outcome: outcome[1] > 0,
            "CL_PROGRAM_NUM_KERNELS": (sizes(2), 0),
            "CL_PROGRAM_KERNEL_NAMES": lambda o: {*text_in(o[0]).split(";")} == {"first", "second"},
        },
        avoid=() if session.can_launch else binary_keys,
    )
