"""Find the witnesses on this machine: bindings, and the drivers that some probe needs."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gpuspec.verify import worker
from gpuspec.verify.bindings import Binding, read_binding
from gpuspec.verify.model import Driver, Failure
from gpuspec.verify.probe import Deviation
from gpuspec.verify.process import Pool, Worker, WorkerFailed
from gpuspec.verify.worker import BackendEntry

# The modules that list BACKENDS, and the APIs whose enums their probes cover.
PACKAGES: Mapping[str, Collection[str]] = {
    "gpuspec.verify.cuda": ("cuda", "cudart", "nvrtc"),
    "gpuspec.verify.opencl": ("opencl",),
}


@dataclass(eq=False)
class Station:
    """A live driver, and how a worker gets to it."""

    driver: Driver
    backend: BackendEntry
    site: str

    @cached_property
    def deviations(self) -> list[Deviation]:
        return [known for known in self.backend.deviations if known.concerns(self.driver)]


@dataclass
class Survey:
    backends: list[BackendEntry] = field(default_factory=list)
    bindings: dict[str, Binding] = field(default_factory=dict)
    stations: list[Station] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    # Workers that have already discovered a station, kept to save it a second start-up.
    ready: dict[Station, Worker] = field(default_factory=dict)

    def extend(self, other: "Survey") -> None:
        self.backends += other.backends
        self.bindings |= other.bindings
        self.stations += other.stations
        self.notes += other.notes
        self.failures += other.failures
        self.ready |= other.ready


def take_survey(
    pool: Pool,
    enums: Collection[str],
    required: Collection[str] = (),
    *,
    live_only: bool = False,
    packages: Mapping[str, Collection[str]] = PACKAGES,
) -> Survey:
    """Look for the witnesses of `enums` (each "api.Name"), and for drivers of `required` APIs."""
    apis = {enum.partition(".")[0] for enum in enums}
    spare: dict[str, Worker] = {}

    def open_package(package: str) -> Survey:
        found = Survey()
        helper = pool.start_worker()
        try:
            for api in () if live_only else sorted(apis.intersection(packages[package])):
                if binding := helper.call(read_binding, api):
                    found.bindings[api] = binding
            listed = helper.call(worker.list_backends, package)
        except WorkerFailed as failed:
            found.failures.append(Failure(package, failed.kind, failed.detail))
            return found
        spare[package] = helper
        if isinstance(listed, str):
            found.notes.append(listed)
        else:
            found.backends += listed
        return found

    def search(place: tuple[BackendEntry, str]) -> Survey:
        backend, site = place
        found = Survey()
        helper = spare.pop(backend.package, None) or pool.start_worker()
        try:
            sightings = helper.call(worker.discover, backend.package, backend.name, site)
        except WorkerFailed as failed:
            witness = f"{backend.name} {site}".strip()
            return Survey(failures=[Failure(witness, failed.kind, failed.detail)])
        found.notes += [item for item in sightings if isinstance(item, str)]
        found.stations += [Station(d, backend, site) for d in sightings if isinstance(d, Driver)]
        if found.stations:
            found.ready[found.stations[0]] = helper
        else:
            helper.close()
        return found

    def is_needed(backend: BackendEntry) -> bool:
        covered = {enum for probe in backend.probes for enum in probe.enums}
        return any(enum in enums or enum.partition(".")[0] in required for enum in covered)

    survey = Survey()
    wanted = [name for name, served in packages.items() if {*apis, *required} & {*served}]
    for part in pool.map(open_package, wanted):
        survey.extend(part)
    places = [(b, site) for b in survey.backends if is_needed(b) for site in b.sites]
    for part in pool.map(search, places):
        survey.extend(part)
    return survey
