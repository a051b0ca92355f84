"""The ways of stating a result that several OpenCL probes share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

import pyopencl as cl

from gpuspec.verify.bindings import compiled_constant
from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    CallFailed,
    Function,
    Handle,
    ask,
    ask_number,
    optional,
    succeeds,
)
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Probe, Subject, Unsupported

Situation = Callable[[Session], int]
Answers = tuple[bytes, ...]
Promise = bytes | Callable[[bytes], bool]

KEYS_OF_EXTENSIONS = range(0x4000, 0x4200)


def keys_beside(key: int) -> range:
    """The block of 256 numbers from which Khronos gives out the siblings of `key`."""
    return range(key & ~0xFF, (key | 0xFF) + 1)


def identify_keys(
    subject: Subject,
    function: Function,
    objects: Sequence[tuple[int, ...]],
    promises: Mapping[str, Answers | Callable[[Answers], bool]],
    also: Iterable[int] = (),
) -> None:
    """Find the key of a clGet...Info function that gives each promised series of answers.

    `objects` holds the arguments before the key, once for each object to ask about.
    """
    subject.behaved(lambda key: tuple(ask(function, *o, key) for o in objects), promises, also=also)


def only_key(keys: Iterable[int], fits: Callable[[int], bool]) -> int:
    """The key of an extension that the binding lacks, found by what it does."""
    fitting = [key for key in keys if succeeds(fits, key) and fits(key)]
    if len(fitting) != 1:
        raise Unsupported("no single key of the driver's tells these cases apart")
    return fitting[0]


def identify_facts(
    subject: Subject,
    function: Function,
    target: tuple[int, ...],
    promises: Mapping[str, Promise],
    also: Iterable[int] = (),
) -> None:
    """Find the keys for facts that the probe has learnt elsewhere, and could not arrange.

    A driver may see such a fact differently, and another key then match it by chance. So a
    promise that the binding's key does not keep is withdrawn.
    """

    @cache
    def answer(key: int) -> bytes:
        return ask(function, *target, key)

    kept = {}
    for name, promise in promises.items():
        test = promise if callable(promise) else promise.__eq__
        key = compiled_constant("opencl", name)
        if key is None or (succeeds(answer, key) and test(answer(key))):
            kept[name] = test
        else:
            subject.unsupported(name, "the driver's answer cannot be checked against anything")
    subject.behaved(answer, kept, also=also)


def identify_device_facts(session: Session, info: Subject, promises: Mapping[str, Promise]) -> None:
    also = [*keys_beside(cl.device_info.TYPE), *KEYS_OF_EXTENSIONS]
    identify_facts(info, "clGetDeviceInfo", (session.device,), promises, also)


def returned_one_of(
    session: Session, subject: Subject, name: str, value: int, constants: Any
) -> None:
    """State a value where drivers may, or commonly do, answer with a sibling of `name`.

    That says nothing about the spec, so the binding's `constants` are used to set such an
    answer aside. They can only withdraw an observation, never make one.
    """
    if value != compiled_constant("opencl", name) and not _is_known(session, name, value):
        siblings = {number: key for key, number in vars(constants).items() if key.isupper()}
        if value in siblings:
            subject.unsupported(name, f"the driver chose {siblings[value]} ({value}) instead")
            return
    subject.returned(name, value)


def register_situations(enum: str, constants: Any, table: Mapping[str, Situation]) -> None:
    """A probe for each header name, whose function should make the driver return it."""

    def register(name: str, situation: Situation) -> None:
        def run(session: Session, subject: Subject) -> None:
            try:
                with optional():
                    returned_one_of(session, subject, name, situation(session), constants)
            except Unsupported as reason:
                subject.unsupported(name, str(reason))

        DEVICES.add(Probe(name, (enum,), run, (name,)))

    for name, situation in table.items():
        register(name, situation)


def register_properties(
    recognise: Callable[[Session], object], table: Mapping[str, tuple[str, Any, int]]
) -> None:
    """For a kind of device that `recognise` lets through: what some of its properties must be.

    Each header name comes with its enum, the binding's constants for that enum, and the key.
    """

    def answer(key: int, session: Session) -> int:
        recognise(session)
        # A device of any type may also be the default one.
        optional_bits = cl.device_type.DEFAULT if key == cl.device_info.TYPE else 0
        return session.number(key) & ~optional_bits

    for name, (enum, constants, key) in table.items():
        register_situations(enum, constants, {name: partial(answer, key)})


def register_commands(table: Mapping[str, Callable[[Session], Handle]]) -> None:
    """A probe for each command type, whose function runs such a command and returns its event."""

    def type_of(run: Callable[[Session], Handle], session: Session) -> int:
        return ask_number("clGetEventInfo", run(session), cl.event_info.COMMAND_TYPE)

    situations = {name: partial(type_of, run) for name, run in table.items()}
    register_situations("opencl.CommandType", cl.command_type, situations)


def register_errors(table: Mapping[str, Callable[[Session], object]]) -> None:
    """A probe for each error code, whose function makes the mistake that it stands for."""

    def provoke(mistake: Callable[[Session], object], session: Session) -> int:
        try:
            mistake(session)
        except CallFailed as failed:
            return failed.code
        raise Unsupported("the driver lets the mistake pass")

    situations = {name: partial(provoke, mistake) for name, mistake in table.items()}
    register_situations("opencl.ErrorCode", cl.status_code, situations)


def _is_known(session: Session, name: str, value: int) -> bool:
    return any(
        (deviation.subject, deviation.instead) == (name, value)
        and deviation.concerns(session.driver)
        for deviation in DEVICES.deviations
    )
