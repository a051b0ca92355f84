"""The inside of a worker process: the only place where bindings, probes and drivers are loaded."""

import ctypes
import faulthandler
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from gpuspec.verify.model import Driver
from gpuspec.verify.probe import Backend, Candidates, Deviation, Observation, Subject, Unsupported

_PR_SET_PDEATHSIG = 1
_GRACE_SECONDS = 5


@dataclass(frozen=True)
class ProbeEntry:
    name: str
    enums: tuple[str, ...]
    variants: tuple[str, ...]


@dataclass(frozen=True)
class BackendEntry:
    """A backend as the parent knows it, without importing it."""

    package: str
    name: str
    sites: tuple[str, ...]
    probes: tuple[ProbeEntry, ...]
    deviations: tuple[Deviation, ...]
    workers: int


@dataclass(frozen=True)
class Answer:
    """What one probe stated."""

    observations: tuple[Observation, ...] = ()
    whole: tuple[str, ...] = ()  # enums of which the witness knows every name
    stopped: str = ""  # why the probe did not reach its end
    used_candidates: bool = False


@dataclass
class _State:
    backend: Backend[Any]
    session: Any = None


_state: _State


def list_backends(package: str) -> list[BackendEntry] | str:
    """The package's backends, or a sentence that says why it has none here."""
    try:
        backends = import_module(package).BACKENDS
    except ModuleNotFoundError as error:
        return f"the probes of {package} were skipped: {error.name} is not installed"
    return [
        BackendEntry(
            package,
            backend.name,
            tuple(backend.sites()),
            tuple(ProbeEntry(p.name, p.enums, p.variants) for p in backend.probes.values()),
            tuple(backend.deviations),
            backend.workers,
        )
        for backend in backends
    ]


def discover(package: str, name: str, site: str) -> list[Driver | str]:
    global _state
    _state = _State(next(b for b in import_module(package).BACKENDS if b.name == name))
    return list(_state.backend.discover(site))


def connect(driver: Driver) -> str:
    """Open the session for later probes. Says why, if the driver can run none."""
    try:
        _state.session = _state.backend.connect(driver)
    except Unsupported as reason:
        return f"unsupported: {reason}"
    return ""


def run_probe(name: str, asked: Sequence[tuple[str, Candidates | None]]) -> Answer:
    subjects = [Subject(enum, candidates, _state.backend.refusals) for enum, candidates in asked]
    stopped = ""
    try:
        _state.backend.probes[name].run(_state.session, *subjects)
    except Unsupported as reason:
        stopped = f"unsupported: {reason}"
    return Answer(
        tuple(observation for subject in subjects for observation in subject.observations),
        tuple(subject.enum for subject in subjects if subject.knows_every_name),
        stopped,
        any(subject.used_candidates for subject in subjects),
    )


def serve() -> None:
    """Answer each (function, arguments, time limit) from the parent with (error, result)."""
    _prepare_for_crashes()
    # Drivers print, so the replies need a descriptor of their own.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(os.fdopen(os.dup(0), "rb"), requests), daemon=True).start()
    while True:
        function, arguments, seconds = requests.get()
        # Should the parent be gone, this ends even a driver that hangs while holding the GIL.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        try:
            reply = pickle.dumps(("", function(*arguments)))
        except Exception as error:
            reply = pickle.dumps((traceback.format_exception_only(error)[0].strip(), None))
        faulthandler.cancel_dump_traceback_later()
        replies.write(reply)
        replies.flush()


def _listen(stream: BinaryIO, requests: SimpleQueue[Any]) -> None:
    try:
        while True:
            requests.put(pickle.load(stream))
    finally:
        os._exit(0)  # the parent has gone, and a driver's exit handlers may hang


def _prepare_for_crashes() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
