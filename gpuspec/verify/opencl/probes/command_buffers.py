"""Recorded commands, from cl_khr_command_buffer."""

from functools import partial

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    Entry,
    Handle,
    ask,
    ask_number,
    call,
    create,
    enqueue,
    optional,
    sizes,
    uint,
    wait,
)
from gpuspec.verify.opencl.methods import (
    identify_keys,
    keys_beside,
    only_key,
    register_commands,
    register_errors,
)
from gpuspec.verify.opencl.probes.references import RETAINS, rise_with_retains
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject

KEYS = keys_beside(cl.profiling_info.END)


def function(session: Session, name: str) -> Entry:
    return session.extension("cl_khr_command_buffer", f"cl{name}KHR")


def recording(session: Session) -> Handle:
    with optional():
        return create(function(session, "CreateCommandBuffer"), 1, sizes(session.queue), None)


def finalized(session: Session) -> Handle:
    commands = recording(session)
    with optional():
        call(function(session, "FinalizeCommandBuffer"), commands)
    return commands


def replay(session: Session, queue: Handle = 0) -> Handle:
    arguments = sizes(queue or session.queue), finalized(session)
    return wait(enqueue(function(session, "EnqueueCommandBuffer"), 1, *arguments))


register_commands({"CL_COMMAND_COMMAND_BUFFER_KHR": replay})
register_errors(
    {
        "CL_INVALID_COMMAND_BUFFER_KHR": lambda s: call(function(s, "FinalizeCommandBuffer"), 0),
        "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR": lambda s: replay(
            s, s.new_queue(cl.command_queue_properties.PROFILING_ENABLE)
        ),
    }
)


@DEVICES.probe("opencl.CommandBufferInfoKhr", "opencl.CommandBufferStateKhr")
def command_buffer_info(session: Session, info: Subject, state: Subject) -> None:
    question = function(session, "GetCommandBufferInfo")
    retain = function(session, "RetainCommandBuffer")
    rise = partial(rise_with_retains, question, retain, recording(session))
    info.behaved(rise, {"CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR": RETAINS}, also=KEYS)

    still_open, closed = recording(session), finalized(session)
    for commands in (still_open, closed):
        call(retain, commands)  # or the count of references would equal that of queues
    promises = {
        "CL_COMMAND_BUFFER_QUEUES_KHR": (sizes(session.queue),) * 2,
        "CL_COMMAND_BUFFER_NUM_QUEUES_KHR": (uint(1),) * 2,
        "CL_COMMAND_BUFFER_CONTEXT_KHR": (sizes(session.context),) * 2,
    }
    identify_keys(info, question, [(still_open,), (closed,)], promises, KEYS)

    def changes_on_finalizing(key: int) -> bool:
        return ask(question, still_open, key) != ask(question, closed, key)

    info.behaved(changes_on_finalizing, {"CL_COMMAND_BUFFER_STATE_KHR": True}, also=KEYS)
    key = only_key(KEYS, changes_on_finalizing)
    state.returned("CL_COMMAND_BUFFER_STATE_RECORDING_KHR", ask_number(question, still_open, key))
    state.returned("CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR", ask_number(question, closed, key))
