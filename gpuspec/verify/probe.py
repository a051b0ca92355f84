"""How to write a probe, and how a family of drivers offers its probes to `verify`.

    DEVICES = Backend("opencl", discover=find_devices, connect=Session, refusals=(cl.Error,))

    @DEVICES.probe("opencl.KernelArgAccessQualifier")
    def access_qualifiers(session: Session, access: Subject) -> None:
        kernel = session.build("kernel void k(read_only image2d_t image) {}")
        access.returned("CL_KERNEL_ARG_ACCESS_READ_ONLY", kernel.get_arg_info(0, ACCESS))

A probe says which number goes with which header name, and never learns which one the spec
expects. The spec's numbers reach it only as arguments of a trial, among rivals. Any number that
it merely uses comes from a binding, so a wrong value cannot be blamed on another enum.

All of this runs in worker processes: a probe's module may import its binding at the top.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Generic, TypeVar

from gpuspec.verify.bindings import compiled_constant
from gpuspec.verify.model import Driver, Method, Value

__all__ = ["Backend", "Deviation", "Driver", "Instead", "Refused", "Subject", "Unsupported"]

S = TypeVar("S")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., None])


class Unsupported(Exception):
    """This driver cannot run the experiment. What the probe has already stated still counts."""


class Refused(Exception):
    """The driver answered a call with an error. Outside a trial, that fails the probe."""


class Instead(Enum):
    """What a driver does when it does not simply give another number."""

    GARBAGE = "an arbitrary number"
    NO_NAME = "no name"  # `Subject.names` lacks the variant
    FAILURE = "a failure"  # the probe crashes, hangs or raises


@dataclass(frozen=True)
class Deviation:
    """A known bug of a driver. It withdraws one observation, and never supports a value."""

    driver: str  # regular expression, searched in Driver.name
    versions: str  # regular expression, searched in Driver.version
    subject: str  # a variant's header name; with Instead.FAILURE, a probe's name
    instead: Value | Instead
    why: str

    def concerns(self, driver: Driver) -> bool:
        return bool(
            re.search(self.driver, driver.name) and re.search(self.versions, driver.version)
        )


@dataclass(frozen=True)
class Observation:
    """A header name with the value that a witness showed for it, or else why there is none."""

    enum: str
    name: str
    method: Method
    value: Value | None
    detail: str = ""


@dataclass(frozen=True)
class Candidates:
    """All that a worker is told of a spec: the numbers to try, without their names."""

    numbers: tuple[int, ...] = ()
    flags: bool = False


@dataclass
class Subject:
    """An enum under test. A probe tells it what the driver showed."""

    enum: str
    candidates: Candidates | None  # None when this run does not ask about the enum
    refusals: tuple[type[Exception], ...] = ()
    observations: list[Observation] = field(default_factory=list)
    knows_every_name: bool = False
    used_candidates: bool = False

    def returned(self, name: str, value: int, detail: str = "") -> None:
        """The driver gave `value` in a situation built to mean `name`.

        The number must be the driver's own, never an echo of one that the probe passed in.
        """
        self._saw(name, "returned", int(value), detail)

    def named(self, name: str, value: Value, detail: str = "") -> None:
        """The driver itself calls `value` by `name`."""
        self._saw(name, "named", value if isinstance(value, str) else int(value), detail)

    def unsupported(self, name: str, why: str) -> None:
        """This driver cannot show `name`."""
        self._saw(name, "behaved", None, f"unsupported: {why}")

    def names(self, name_of: Callable[[int], str | None], sweep: Iterable[int]) -> None:
        """Ask a driver that knows the whole enum to name the spec's numbers and all of `sweep`."""
        if self.candidates is None:
            return
        self.used_candidates = True
        for number in sorted({*sweep, *self.candidates.numbers}):
            if name := name_of(number):
                self.named(name, number)
        self.knows_every_name = bool(self.observations)

    def behaved(
        self,
        trial: Callable[[int], T],
        promises: Mapping[str, T | Callable[[T], bool]],
        *,
        also: Iterable[int] = (),
        avoid: Collection[int] = (),
    ) -> None:
        """Find the one number that does what each name promises.

        `trial` hands one number to the driver and returns what happened. It runs once for each
        of the spec's numbers, their neighbours, an unused one, the binding's number for each
        name, and `also`; never for those in `avoid`. A promise is the outcome that the name
        calls for, or a test of the outcome. A number that the driver refuses, or that is too
        large for the binding, keeps no promise.
        """
        if self.candidates is None:
            return
        self.used_candidates = True
        api = self.enum.partition(".")[0]
        compiled = (compiled_constant(api, name) for name in promises)
        numbers = {
            *self.candidates.numbers,
            *map(int, also),
            *(n for n in compiled if n is not None),
        }
        refusals: tuple[type[Exception], ...] = (Refused, OverflowError, *self.refusals)
        outcomes: dict[int, T] = {}
        for number in sorted(numbers.difference(avoid)):
            try:
                outcomes[number] = trial(number)
            except refusals:
                continue
        for name, promise in promises.items():
            keepers = [
                number
                for number, outcome in outcomes.items()
                if (promise(outcome) if callable(promise) else outcome == promise)
            ]
            self._conclude(name, keepers, self.candidates.flags)

    def _conclude(self, name: str, keepers: list[int], flags: bool) -> None:
        # A flag still works with other bits set beside it.
        if flags and keepers and keepers[0] and all(n & keepers[0] == keepers[0] for n in keepers):
            keepers = keepers[:1]
        if len(keepers) == 1:
            self._saw(name, "behaved", keepers[0], "")
        elif keepers:
            shown = ", ".join(map(str, keepers[:4])) + (", ..." if keepers[4:] else "")
            self._saw(name, "behaved", None, f"several numbers behave alike: {shown}")
        else:
            self.unsupported(name, "no number behaves as the name promises")

    def _saw(self, name: str, method: Method, value: Value | None, detail: str) -> None:
        self.observations.append(Observation(self.enum, name, method, value, detail))


@dataclass(frozen=True)
class Probe:
    """One experiment, and the most that a crash or a hang can cost."""

    name: str
    enums: tuple[str, ...]  # "api.Name", under any of the enum's names
    run: Callable[..., None]  # takes the session, then a Subject for each enum
    variants: tuple[str, ...] = ()  # if given, the only ones that its failure explains


@dataclass
class Backend(Generic[S]):
    """A family of drivers on which the same probes run. A package lists its own in BACKENDS.

    `sites` names the places to search, without loading a driver. Each is searched in a process
    of its own, so that a broken driver cannot hide the others. `discover` yields the drivers at
    one site, and sentences for the user, such as why there are none; it raises only if an
    installed driver is broken. `connect` follows it in the same process, and makes the session
    that this driver's probes share.
    """

    name: str
    discover: Callable[[str], Iterable[Driver | str]]
    connect: Callable[[Driver], S]
    sites: Callable[[], Sequence[str]] = lambda: [""]
    deviations: Sequence[Deviation] = ()
    refusals: tuple[type[Exception], ...] = ()  # the binding's own equivalents of Refused
    workers: int = 1  # how many processes may share the probes of one driver
    probes: dict[str, Probe] = field(default_factory=dict)

    def add(self, probe: Probe) -> None:
        if self.probes.setdefault(probe.name, probe) is not probe:
            raise ValueError(f"{self.name} has two probes called {probe.name}")

    def probe(self, *enums: str, variants: Iterable[str] = ()) -> Callable[[F], F]:
        """Register the decorated function as a probe of `enums`, under its own name."""

        def register(run: F) -> F:
            self.add(Probe(run.__name__, enums, run, tuple(variants)))
            return run

        return register

    def returns(self, enum: str, table: Mapping[str, Callable[[S], int]]) -> None:
        """Register a probe for each header name, whose function makes the driver return it."""
        for name, situation in table.items():
            self.add(Probe(name, (enum,), partial(_state_returned, name, situation), (name,)))


def _state_returned(name: str, situation: Callable[[S], int], session: S, enum: Subject) -> None:
    enum.returned(name, situation(session))
