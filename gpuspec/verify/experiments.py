"""Decide which probes to run with which numbers, and run them on the drivers."""

import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from gpuspec.spec.record import EnumRecord
from gpuspec.verify import worker
from gpuspec.verify.model import Failure
from gpuspec.verify.naming import by_every_name
from gpuspec.verify.probe import Candidates, Instead
from gpuspec.verify.process import Pool, Worker, WorkerFailed
from gpuspec.verify.survey import Station
from gpuspec.verify.worker import Answer, ProbeEntry

# A driver that hangs on everything must not cost the time limit once for every probe.
_MOST_HANGS_IN_A_ROW = 3
_FAR_FROM_ANY_VALUE = 1000
_VERBS = {"crash": "crashed", "timeout": "hung", "error": "failed"}


@dataclass(frozen=True)
class Experiment:
    """One probe on one driver. Nothing else of the specs reaches the worker."""

    station: Station
    probe: ProbeEntry
    asked: tuple[tuple[str, Candidates | None], ...]


@dataclass(frozen=True)
class Testimony:
    experiment: Experiment
    answer: Answer
    failure: Failure | None = None
    seconds: float = 0.0


def plan(stations: Sequence[Station], records: Collection[EnumRecord]) -> list[Experiment]:
    """The experiments that bear on `records`."""
    # An overlay's enum may share names with a bundled one, and each needs the probes for itself.
    layers = ([r for r in records if r.bundled == bundled] for bundled in (True, False))
    return [e for layer in layers for e in _experiments(stations, by_every_name(layer))]


def _experiments(
    stations: Iterable[Station], records: Mapping[str, EnumRecord]
) -> list[Experiment]:
    experiments = []
    for station in stations:
        probes = [p for p in station.backend.probes if any(enum in records for enum in p.enums)]
        asked = {
            enum: (
                record.qualified,
                candidates_for(record.as_of(station.driver.speaks.get(record.api)) or record),
            )
            for enum in {enum for probe in probes for enum in probe.enums}
            if (record := records.get(enum))
        }
        experiments += [
            Experiment(station, probe, tuple(asked.get(e, (e, None)) for e in probe.enums))
            for probe in probes
        ]
    return experiments


def candidates_for(record: EnumRecord) -> Candidates:
    """The spec's numbers, with rivals among which a misplaced variant's true number should be."""
    values = [(v.value, v.role) for v in record.variants if isinstance(v.value, int)]
    plain = {value for value, role in values if not role}
    if not plain:
        rivals = set()
    elif record.is_flags:
        rivals = {0, *(1 << bit for bit in range(max(plain).bit_length() + 1))}
    else:
        rivals = {value + step for value in plain for step in (-1, 1)}
        rivals.add(max(plain) + _FAR_FROM_ANY_VALUE)
        if min(plain) == 0:
            rivals.discard(-1)
    fitting = {number for number in rivals if record.wrap(number) == number}
    return Candidates(tuple(sorted(fitting.union(value for value, _ in values))), record.is_flags)


def perform(
    pool: Pool,
    experiments: Sequence[Experiment],
    ready: dict[Station, Worker],
    on_done: Callable[[Testimony], None],
    workers: int | None = None,
) -> list[Testimony]:
    """Run the experiments, drivers side by side, using up the `ready` workers first."""
    queues: dict[Station, deque[Experiment]] = {}
    for experiment in experiments:
        queues.setdefault(experiment.station, deque()).append(experiment)
    testimonies: dict[Experiment, Testimony] = {}

    def drain(station: Station) -> None:
        lane = _Lane(pool, station, ready.pop(station, None))
        while True:
            try:
                experiment = queues[station].popleft()
            except IndexError:
                return lane.close()
            testimonies[experiment] = lane.run(experiment)
            on_done(testimonies[experiment])

    lanes = ([station] * (workers or station.backend.workers) for station in queues)
    pool.map(drain, [station for rank in zip_longest(*lanes) for station in rank if station])
    return [testimonies[experiment] for experiment in experiments]


class _Lane:
    """One worker on one driver, replaced whenever a probe takes it down."""

    def __init__(self, pool: Pool, station: Station, ready: Worker | None) -> None:
        self._pool = pool
        self._station = station
        self._worker = ready
        self._connected = False
        self._hangs = 0
        self._given_up = ""

    def run(self, experiment: Experiment) -> Testimony:
        try:
            helper = None if self._given_up else self._connect()
        except WorkerFailed as failed:
            self._given_up = f"driver {_VERBS[failed.kind]} on start-up"
            failure = Failure(self._station.driver.id, failed.kind, failed.detail)
            return Testimony(experiment, Answer(stopped=self._given_up), failure)
        if not helper or self._given_up:
            return Testimony(experiment, Answer(stopped=self._given_up))
        started = time.perf_counter()
        try:
            answer = helper.call(worker.run_probe, experiment.probe.name, experiment.asked)
        except WorkerFailed as failed:
            return self._lose(experiment, failed, time.perf_counter() - started)
        self._hangs = 0
        return Testimony(experiment, answer, None, time.perf_counter() - started)

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _connect(self) -> Worker:
        backend = self._station.backend
        if not self._worker:
            self._worker = self._pool.start_worker()
            self._worker.call(worker.discover, backend.package, backend.name, self._station.site)
        if not self._connected:
            self._given_up = self._worker.call(worker.connect, self._station.driver)
            self._connected = True
        return self._worker

    def _lose(self, experiment: Experiment, failed: WorkerFailed, seconds: float) -> Testimony:
        self._worker, self._connected = None, False
        self._hangs = self._hangs + 1 if failed.kind == "timeout" else 0
        if self._hangs == _MOST_HANGS_IN_A_ROW:
            self._given_up = f"driver abandoned after {self._hangs} probes in a row hung"
        name = experiment.probe.name
        excuses = (
            deviation.why
            for deviation in self._station.deviations
            if (deviation.subject, deviation.instead) == (name, Instead.FAILURE)
        )
        witness = self._station.driver.id
        failure = Failure(witness, failed.kind, failed.detail, name, next(excuses, ""))
        answer = Answer(stopped=f"probe {_VERBS[failed.kind]}: {name}")
        return Testimony(experiment, answer, failure, seconds)
