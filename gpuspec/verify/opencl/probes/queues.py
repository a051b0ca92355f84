"""Contexts and command queues."""

import time

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    Handle,
    ask,
    call,
    create,
    optional,
    released,
    sizes,
    succeeds,
    uint,
    ulong,
    wait,
)
from gpuspec.verify.opencl.methods import identify_keys, keys_beside
from gpuspec.verify.opencl.probes.events import STATE, state_of
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Refused, Subject

PROFILING = cl.command_queue_properties.PROFILING_ENABLE
SECONDS_TO_OVERTAKE = 0.25


@DEVICES.probe("opencl.ContextInfo")
def context_info(session: Session, info: Subject) -> None:
    context = session.other_context
    call("clRetainContext", context)  # or its count of references would equal that of its devices
    promises = {
        "CL_CONTEXT_DEVICES": (sizes(session.device),),
        "CL_CONTEXT_PROPERTIES": (sizes(cl.context_properties.PLATFORM, session.platform, 0),),
        "CL_CONTEXT_NUM_DEVICES": (uint(1),),
    }
    identify_keys(info, "clGetContextInfo", [(context,)], promises)


@DEVICES.probe("opencl.ContextProperties")
def context_properties(session: Session, properties: Subject) -> None:
    session.need_tolerance("a null platform")

    def open_with(key: int, value: int) -> None:
        arguments = sizes(key, value, 0), 1, sizes(session.device), None, None
        call("clReleaseContext", create(session.unguarded("clCreateContext"), *arguments))

    def takes_only_a_platform(key: int) -> bool:
        # The keys of extensions take windows and callbacks, which a driver would follow.
        if key not in keys_beside(cl.context_properties.PLATFORM):
            raise Refused
        return succeeds(open_with, key, session.platform) and not succeeds(open_with, key, 0)

    properties.behaved(takes_only_a_platform, {"CL_CONTEXT_PLATFORM": True})


def queue_with(session: Session, properties: bytes) -> Handle:
    return create("clCreateCommandQueueWithProperties", session.context, session.device, properties)


@DEVICES.probe("opencl.CommandQueueInfo")
def queue_info(session: Session, info: Subject) -> None:
    properties = ulong(cl.queue_properties.PROPERTIES, PROFILING, 0)
    modern = session.speaks("3.0")
    with optional():
        queue = queue_with(session, properties) if modern else session.new_queue(PROFILING)
    promises = {
        "CL_QUEUE_CONTEXT": (sizes(session.context),) * 2,
        "CL_QUEUE_DEVICE": (sizes(session.device),) * 2,
        "CL_QUEUE_PROPERTIES": (ulong(PROFILING), ulong(0)),
        "CL_QUEUE_PROPERTIES_ARRAY": (properties, b""),
    }
    identify_keys(info, "clGetCommandQueueInfo", [(queue,), (session.queue,)], promises)


def keeps_time(session: Session, queue: Handle) -> bool:
    event = wait(session.fill(queue))
    return succeeds(ask, "clGetEventProfilingInfo", event, cl.profiling_info.END)


def lets_commands_overtake(session: Session, queue: Handle) -> bool:
    with session.gate() as gate:
        first, second = session.fill(queue, after=gate), session.fill(queue)
        call("clFlush", queue)
        deadline = time.monotonic() + SECONDS_TO_OVERTAKE
        while not (done := state_of(second) == STATE.COMPLETE) and time.monotonic() < deadline:
            time.sleep(0.001)
    wait(first)
    return bool(done)


@DEVICES.probe("opencl.CommandQueueProperties")
def queue_modes(session: Session, modes: Subject) -> None:
    offered = session.number(cl.device_info.QUEUE_PROPERTIES)

    def observe(bit: int) -> str:
        # PoCL 3 ends the process on a property that it does not offer.
        if bit.bit_count() != 1 or not bit & offered:
            raise Refused
        queue = session.new_queue(bit)
        if keeps_time(session, queue):
            return "keeps time"
        return "reorders" if lets_commands_overtake(session, queue) else "plain"

    promises = {
        "CL_QUEUE_PROFILING_ENABLE": "keeps time",
        "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE": "reorders",
    }
    modes.behaved(observe, promises)


@DEVICES.probe("opencl.QueueProperties")
def queue_property_keys(session: Session, keys: Subject) -> None:
    session.need_version("2.0")

    def turns_profiling_on(key: int) -> bool:
        with released("CommandQueue", queue_with(session, ulong(key, PROFILING, 0))) as queue:
            return keeps_time(session, queue)

    keys.behaved(turns_profiling_on, {"CL_QUEUE_PROPERTIES": True})
