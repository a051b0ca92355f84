"""What a verify run found. `Report` and its parts are also the JSON format, field for field."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Value = int | str
Status = Literal["proven", "agreed", "mismatch", "unverified"]
Method = Literal["named", "returned", "behaved", "compiled"]
Kind = Literal["device", "library", "binding"]
Verdict = Literal["supports", "contradicts", "deviation", "inconclusive"]
Outcome = Literal["pass", "finding", "incomplete"]


@dataclass(frozen=True, slots=True)
class Driver:
    """A witness: a device with its driver, a vendor's library alone, or a binding."""

    id: str
    api: str
    name: str
    version: str
    device: str | None = None
    kind: Kind = "device"
    # The version of each API that it implements, such as {"cuda": "13.0", "cudart": "13.5"}.
    speaks: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Evidence:
    """What one witness showed about one variant."""

    witness: str
    method: Method
    observed: Value | None = None
    verdict: Verdict = "supports"
    probe: str = ""
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    """The status of one variant, under its name in the YAML."""

    api: str
    enum: str
    variant: str
    value: Value
    status: Status
    evidence: tuple[Evidence, ...] = ()
    c_name: str | None = None
    alias_of: str | None = None  # totals leave aliases out
    proven_by: Kind | None = None  # "device" wins over "library"
    reason: str = ""  # why it is not proven
    path: str = ""
    line: int = 0


@dataclass(frozen=True, slots=True)
class Missing:
    """A variant that a witness has and the spec lacks."""

    api: str
    enum: str
    name: str
    value: Value
    witnesses: tuple[str, ...] = ()
    path: str = ""
    yaml: str = ""  # the line to add


@dataclass(frozen=True, slots=True)
class Failure:
    """A driver or one of its probes crashed, hung or raised, or a required driver is absent."""

    witness: str
    kind: Literal["crash", "timeout", "error", "absent"]
    detail: str
    probe: str = ""
    deviation: str = ""  # when set, the failure is known and leaves the exit status alone


@dataclass(frozen=True, slots=True)
class Report:
    """One run of verify on one machine."""

    format: Literal[1]
    drivers: tuple[Driver, ...]  # live witnesses only
    results: tuple[Result, ...]
    bindings: tuple[Driver, ...] = ()
    missing: tuple[Missing, ...] = ()
    failures: tuple[Failure, ...] = ()
    notes: tuple[str, ...] = ()
    outcome: Outcome = "pass"
    host: str = ""
    started: str = ""  # ISO 8601, UTC
    seconds: float = 0.0
    gpuspec: str = ""

    @property
    def answered(self) -> bool:
        """Whether any live witness bore on any variant."""
        return any(
            item.method != "compiled" and item.verdict in ("supports", "contradicts")
            for result in self.results
            for item in result.evidence
        )


@dataclass(frozen=True, slots=True)
class Step:
    """A probe has ended."""

    driver: Driver
    probe: str
    seconds: float
    total: int  # how many steps the run has


@dataclass(slots=True)
class Totals:
    """Counts of distinct variants."""

    by_device: int = 0
    by_library: int = 0
    agreed: int = 0
    mismatch: int = 0
    unverified: int = 0

    @property
    def proven(self) -> int:
        return self.by_device + self.by_library

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Totals":
        totals = cls()
        for result in results:
            if result.status == "mismatch":
                totals.mismatch += 1
            elif result.alias_of:
                continue
            elif result.status == "agreed":
                totals.agreed += 1
            elif result.status == "unverified":
                totals.unverified += 1
            elif result.proven_by == "library":
                totals.by_library += 1
            else:
                totals.by_device += 1
        return totals
