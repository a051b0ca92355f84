"""Events: their states, their properties and their timestamps."""

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import Handle, ask, ask_number, sizes, succeeds, uint, ulong, wait
from gpuspec.verify.opencl.methods import identify_keys, keys_beside, register_situations
from gpuspec.verify.opencl.probes.commands import NativeKernel, enqueue_native
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

STATE = cl.command_execution_status
STAGES = ("QUEUED", "SUBMIT", "START", "END", "COMPLETE")


def state_of(event: Handle) -> int:
    return ask_number("clGetEventInfo", event, cl.event_info.COMMAND_EXECUTION_STATUS, signed=True)


def new_user_event(session: Session) -> int:
    with session.gate() as gate:
        return state_of(gate)


def held_back(session: Session) -> int:
    with session.gate() as gate:
        event = session.fill(after=gate)
        state = state_of(event)
    wait(event)
    return state


def seen_from_within(session: Session) -> int:
    states: list[int] = []
    event: Handle
    look = NativeKernel(lambda _: states.append(state_of(event)))
    with session.gate() as gate:
        event = enqueue_native(session, look, after=gate)
    wait(event)
    if not states:
        raise Unsupported("the native kernel did not run")
    return states[0]


register_situations(
    "opencl.CommandExecutionStatus",
    STATE,
    {
        "CL_COMPLETE": lambda session: state_of(wait(session.fill())),
        "CL_RUNNING": seen_from_within,
        "CL_SUBMITTED": new_user_event,
        "CL_QUEUED": held_back,
    },
)


@DEVICES.probe("opencl.EventInfo")
def event_info(session: Session, info: Subject) -> None:
    finished, kind = wait(session.fill()), cl.command_type
    with session.gate() as pending:
        promises = {
            "CL_EVENT_COMMAND_QUEUE": (sizes(session.queue), sizes(0)),
            "CL_EVENT_COMMAND_TYPE": (uint(kind.FILL_BUFFER), uint(kind.USER)),
            "CL_EVENT_COMMAND_EXECUTION_STATUS": (uint(STATE.COMPLETE), uint(STATE.SUBMITTED)),
            "CL_EVENT_CONTEXT": (sizes(session.context),) * 2,
        }
        identify_keys(info, "clGetEventInfo", [(finished,), (pending,)], promises)


@DEVICES.probe("opencl.ProfilingInfo")
def timestamps(session: Session, info: Subject) -> None:
    """A command passes its stages in order, so the nth earliest time is that of the nth stage."""
    queue = session.new_queue(cl.command_queue_properties.PROFILING_ENABLE)
    # Two stages can share a tick of the clock, but hardly in every one of several commands.
    events = [wait(session.fill(queue, size=1 << 16)) for _ in range(5)]
    function = "clGetEventProfilingInfo"
    keys = [k for k in keys_beside(cl.profiling_info.END) if succeeds(ask, function, events[0], k)]
    series = sorted(tuple(ask_number(function, event, key) for event in events) for key in keys)
    in_order = all(list(times) == sorted(times) and times[0] for times in zip(*series, strict=True))
    if not in_order or len(series) not in (4, 5):
        raise Unsupported("the driver's timestamps are not those of a command's stages")
    promises = {
        f"CL_PROFILING_COMMAND_{stage}": tuple(map(ulong, times))
        for stage, times in zip(STAGES, series, strict=False)
    }
    identify_keys(info, function, [(event,) for event in events], promises)
