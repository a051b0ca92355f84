"""Fold runs together one at a time, so that memory grows with what differs between them."""

import hashlib
import os
from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar

from gpuspec.errors import UsageError
from gpuspec.verify.model import Driver, Evidence, Failure, Missing, Report, Result, Totals, Value
from gpuspec.verify.saved import read_report

T = TypeVar("T")

_WEIGHT = {"unverified": 0, "agreed": 1, "proven": 2, "mismatch": 4}


@dataclass
class Sighting(Generic[T]):
    """Something that several runs have in common, and the host of each of those runs."""

    item: T
    hosts: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Column:
    """A driver and its answers. Equal drivers that answered alike share one column."""

    driver: Driver
    rows: "array[int]"  # positions in Merged.rows
    evidence: "array[int]"  # for each of those, a position in Merged.evidence


class Merged:
    """Any number of runs."""

    def __init__(self) -> None:
        self.runs = 0
        self.days: set[str] = set()
        # The weightiest result for each variant and value, without its evidence.
        self.rows: list[Result] = []
        # Each distinct piece of evidence, with its API, mapped to its own position.
        self.evidence: dict[tuple[str, Evidence], int] = {}
        self.columns: dict[Hashable, Sighting[Column]] = {}
        self.failures: dict[Hashable, Sighting[Failure]] = {}
        self.missing: dict[Hashable, Sighting[Missing]] = {}
        self.notes: dict[Hashable, Sighting[str]] = {}
        self.incomplete: list[str] = []  # hosts
        self._row_numbers: dict[tuple[str, str, str, Value], int] = {}

    def add(self, report: Report, host: str) -> None:
        self.runs += 1
        self.days.add(report.started[:10])
        if report.outcome == "incomplete" or not report.answered:
            self.incomplete.append(host)

        drivers = {driver.id: driver for driver in report.drivers + report.bindings}
        heard: dict[str, list[tuple[int, Evidence]]] = {witness: [] for witness in drivers}
        for result in report.results:
            row = self._add_row(result)
            for item in result.evidence:
                heard.setdefault(item.witness, []).append((row, item))
        columns = {}
        for witness, answers in heard.items():
            driver = drivers.get(witness) or Driver(witness, "", witness, "")
            key = _fingerprint(driver, answers)
            known = self.columns.get(key)
            columns[key] = known.item if known else self._column(driver, answers)
        _sight(self.columns, columns.items(), host)

        # Ids such as opencl:0:0 mean nothing outside their own run.
        names = {driver.id: driver_label(driver) for driver in drivers.values()}
        failures = [replace(f, witness=names.get(f.witness, f.witness)) for f in report.failures]
        _sight(self.failures, (((f.witness, f.kind, f.probe), f) for f in failures), host)
        _sight(self.missing, (((m.api, m.enum, m.name, m.value), m) for m in report.missing), host)
        _sight(self.notes, ((note, note) for note in report.notes), host)

    def variants(self) -> list[list[Result]]:
        """The rows of each variant: more than one where the runs' specs differ on its value."""
        grouped: dict[tuple[str, str, str], list[Result]] = defaultdict(list)
        for row in self.rows:
            grouped[row.api, row.enum, row.variant].append(row)
        return list(grouped.values())

    def totals(self, api: str | None = None) -> Totals:
        chosen = (max(rows, key=_weight) for rows in self.variants())
        return Totals.of(row for row in chosen if api in (None, row.api))

    def _add_row(self, result: Result) -> int:
        key = result.api, result.enum, result.variant, result.value
        number = self._row_numbers.setdefault(key, len(self.rows))
        if number == len(self.rows):
            self.rows.append(replace(result, evidence=()))
        elif _weight(result) > _weight(self.rows[number]):
            self.rows[number] = replace(result, evidence=())
        return number

    def _column(self, driver: Driver, answers: list[tuple[int, Evidence]]) -> Column:
        column = Column(driver, array("I"), array("I"))
        for row, item in answers:
            key = self.rows[row].api, replace(item, witness="")
            column.rows.append(row)
            column.evidence.append(self.evidence.setdefault(key, len(self.evidence)))
        return column


def merge_files(paths: Iterable[str | os.PathLike[str]]) -> Merged:
    """Merge saved runs, or folders of them. One error names every file that is unusable."""
    merged = Merged()
    refusals = []
    for path in _json_files(map(Path, paths)):
        try:
            report = read_report(path)
        except (UsageError, OSError) as error:
            refusals.append(str(error))
        else:
            merged.add(report, _host_label(report.host, path))
    if refusals:
        raise UsageError("\n".join(refusals))
    return merged


def driver_label(driver: Driver) -> str:
    # With the API, since NVIDIA's OpenCL platform is called NVIDIA CUDA.
    device = f" ({driver.api}, {driver.device})" if driver.device else ""
    return f"{driver.name} {driver.version}".strip() + device


def _json_files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        files = sorted(path.glob("*.json")) if path.is_dir() else [path]
        if not files:
            raise UsageError(f"{path} holds no .json files")
        yield from files


def _host_label(host: str, path: Path) -> str:
    """In a container the host name says little, and the file's name may say more."""
    if not host or path.stem in (host, host.partition(".")[0]):
        return host or path.stem
    return f"{host} ({path.name})"


def _weight(result: Result) -> int:
    return _WEIGHT[result.status] + (result.proven_by == "device")


def _fingerprint(driver: Driver, answers: list[tuple[int, Evidence]]) -> bytes:
    """Leaves out what varies between equal set-ups: ids, details, and a known bug's garbage."""
    gist = sorted(
        f"{row} {item.method} {item.verdict} {item.verdict == 'deviation' or item.observed!r}"
        for row, item in answers
    )
    return hashlib.sha256(ascii((replace(driver, id=""), gist)).encode()).digest()


def _sight(
    sightings: dict[Hashable, Sighting[T]], items: Iterable[tuple[Hashable, T]], host: str
) -> None:
    for key, item in dict(items).items():
        sightings.setdefault(key, Sighting(item)).hosts.append(host)
