"""The key for each kind of object's count of references: its answer follows clRetain."""

from collections.abc import Callable
from functools import partial

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import Function, Handle, ask_number, call, optional
from gpuspec.verify.opencl.probes.commands import user_event
from gpuspec.verify.opencl.probes.sub_devices import one_unit
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Probe, Subject

RETAINS = 3
# To answer these, PoCL compiles and links every kernel of the program.
COSTLY = cl.program_info.BINARIES, cl.program_info.BINARY_SIZES

# The enum, the variant's prefix, the kind as the functions spell it, and how to get an object.
KINDS: list[tuple[str, str, str, Callable[[Session], Handle]]] = [
    ("DeviceInfo", "DEVICE", "Device", one_unit),
    ("ContextInfo", "CONTEXT", "Context", lambda session: session.other_context),
    ("CommandQueueInfo", "QUEUE", "CommandQueue", Session.new_queue),
    ("MemInfo", "MEM", "MemObject", Session.buffer),
    ("SamplerInfo", "SAMPLER", "Sampler", Session.sampler),
    ("ProgramInfo", "PROGRAM", "Program", Session.program),
    ("KernelInfo", "KERNEL", "Kernel", lambda session: session.idle()),
    ("EventInfo", "EVENT", "Event", user_event),
]


def rise_with_retains(question: Function, retain: Function, handle: Handle, key: int) -> int:
    before = ask_number(question, handle, key)
    for _ in range(RETAINS):
        call(retain, handle)
    return ask_number(question, handle, key) - before


def register(enum: str, prefix: str, kind: str, make: Callable[[Session], Handle]) -> None:
    name = f"CL_{prefix}_REFERENCE_COUNT"

    def run(session: Session, info: Subject) -> None:
        with optional():
            handle = make(session)

        rise = partial(rise_with_retains, f"clGet{kind}Info", f"clRetain{kind}", handle)
        info.behaved(rise, {name: RETAINS}, avoid=COSTLY)

    DEVICES.add(Probe(name, (f"opencl.{enum}",), run, (name,)))


for row in KINDS:
    register(*row)
