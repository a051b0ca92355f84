"""A whole run: find the witnesses, put the probes to them, and judge every variant."""

import os
import platform
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version

from gpuspec.errors import UsageError, did_you_mean
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View
from gpuspec.verify.evidence import IsSpecified, beyond_registry
from gpuspec.verify.experiments import Testimony, perform, plan
from gpuspec.verify.model import Driver, Failure, Missing, Outcome, Report, Result, Step
from gpuspec.verify.naming import by_every_name, with_header_names
from gpuspec.verify.process import Pool
from gpuspec.verify.survey import PACKAGES, Station, Survey, take_survey
from gpuspec.verify.verdicts import Case, judge

DEFAULT_TIMEOUT = 30.0
_LONGEST_TIMEOUT = 86_400
# Most of a worker's time goes on waiting, but each may hold a few hundred MiB.
_JOBS = 6
# For these APIs `require` asks for a device: libcuda names errors even without one.
_DEVICE_APIS = ("cuda", "opencl")

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def verify(
    enums: str | Iterable[str] = (),
    *,
    specs: Paths | Registry = (),
    apis: str | Iterable[str] = (),
    devices: str | Iterable[str] = (),
    live_only: bool = False,
    require: str | Iterable[str] = (),
    strict: bool = False,
    cuda: str | None = None,
    opencl: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    on_step: Callable[[Step], None] = lambda step: None,
    packages: Mapping[str, Collection[str]] = PACKAGES,
) -> Report:
    """Check the named enums, or all, against this machine. The options are those of the command.

    `packages` maps each module that lists probe BACKENDS to the APIs that they cover.
    """
    started, clock = datetime.now(UTC), time.perf_counter()
    if isinstance(specs, str | os.PathLike):
        specs = [specs]
    registry = specs if isinstance(specs, Registry) else Registry(specs)
    view = View(cuda=cuda, opencl=opencl)
    records = with_header_names(_select(registry, _several(enums), _several(apis), view))
    required = _several(require)
    _check_options(required, timeout, packages)

    named = by_every_name(records)
    with Pool(_JOBS, timeout) as pool:
        survey = take_survey(pool, named, required, live_only=live_only, packages=packages)
        stations = choose_stations(survey.stations, _several(devices))
        experiments = plan(stations, records)

        def on_done(done: Testimony) -> None:
            driver, probe = done.experiment.station.driver, done.experiment.probe
            on_step(Step(driver, probe.name, done.seconds, len(experiments)))

        testimonies = perform(pool, experiments, survey.ready, on_done)

    results, missing = judge_all(records, view, survey, testimonies, specified_in(registry))
    drivers = tuple(station.driver for station in stations)
    bindings = tuple({b.witness.id: b.witness for b in survey.bindings.values()}.values())
    failures = [*survey.failures, *(t.failure for t in testimonies if t.failure)]
    failures += _absences(required, drivers)
    return Report(
        format=1,
        drivers=drivers,
        results=tuple(results),
        bindings=bindings,
        missing=tuple(missing),
        failures=tuple(dict.fromkeys(failures)),
        notes=tuple(dict.fromkeys([*survey.notes, *_version_notes(drivers + bindings)])),
        outcome=outcome_of(results, missing, failures, strict),
        host=platform.node(),
        started=started.isoformat(timespec="seconds"),
        seconds=round(time.perf_counter() - clock, 2),
        gpuspec=version("gpuspec"),
    )


def judge_all(
    records: Iterable[EnumRecord],
    view: View,
    survey: Survey,
    testimonies: Iterable[Testimony],
    is_specified: IsSpecified,
) -> tuple[list[Result], list[Missing]]:
    heard = defaultdict(list)
    for testimony in testimonies:
        for enum, _ in testimony.experiment.asked:
            heard[enum].append(testimony)
    probed = {enum for b in survey.backends for probe in b.probes for enum in probe.enums}
    results, missing = [], []
    for record in records:
        has_probes = not probed.isdisjoint(by_every_name([record]))
        binding = survey.bindings.get(record.api)
        case = Case(record, view.apply(record), heard[record.qualified], binding, has_probes)
        judged, lacking = judge(case, is_specified)
        results += judged
        missing += lacking
    return results, missing


def outcome_of(
    results: Sequence[Result], missing: Sequence[Missing], failures: Sequence[Failure], strict: bool
) -> Outcome:
    statuses = {result.status for result in results}
    if "mismatch" in statuses or (strict and (missing or "unverified" in statuses)):
        return "finding"
    if "proven" not in statuses or any(not failure.deviation for failure in failures):
        return "incomplete"
    return "pass"


def specified_in(registry: Registry) -> IsSpecified:
    @cache
    def header_names(api: str) -> set[str]:
        return {v.header_name for record in registry.select([], api) for v in record.variants}

    return lambda api, name: name in header_names(api)


def _several(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _select(registry: Registry, names: list[str], apis: list[str], view: View) -> list[EnumRecord]:
    if names and len(apis) > 1:
        raise UsageError("name enums or several APIs, not both; an enum can be written api.Name")
    scopes: list[str | None] = [*dict.fromkeys(apis)] or [None]
    records = [record for api in scopes for record in registry.select(names, api, view)]
    if names and (absent := [record for record in records if not view.apply(record)]):
        raise UsageError(view.why_absent(absent[0]))
    return [record for record in records if view.covers(record)]


def _check_options(
    required: list[str], timeout: float, packages: Mapping[str, Collection[str]]
) -> None:
    apis = [api for served in packages.values() for api in served]
    for api in required:
        if api not in apis:
            choices = ", ".join(apis)
            raise UsageError(f"cannot require {api}, only {choices}{did_you_mean(api, apis)}")
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        raise UsageError(f"the timeout must be above 0 and at most {_LONGEST_TIMEOUT} seconds")


def choose_stations(stations: list[Station], wanted: list[str]) -> list[Station]:
    """The stations whose id is, or starts with, a wanted text, or else whose names contain it."""
    chosen = set()
    for text in wanted:
        key = text.casefold()
        matches = [s for s in stations if f"{s.driver.id}:".casefold().startswith(f"{key}:")] or [
            s for s in stations if key in f"{s.driver.name} {s.driver.device or ''}".casefold()
        ]
        if not matches:
            found = ", ".join(f"{s.driver.id} ({s.driver.name})" for s in stations)
            raise UsageError(
                f"no device matches {text!r}; found for these enums: {found or 'none'}"
            )
        chosen.update(matches)
    return [station for station in stations if station in chosen or not wanted]


def _version_notes(witnesses: Iterable[Driver]) -> list[str]:
    return [
        f"{witness.id} implements {release}, which is {beyond} than any release in the registry"
        for witness in witnesses
        for api, release in witness.speaks.items()
        if (beyond := beyond_registry(api, release))
    ]


def _absences(required: Iterable[str], drivers: Iterable[Driver]) -> list[Failure]:
    present = {
        api
        for driver in drivers
        for api in (driver.api, *driver.speaks)
        if driver.kind == "device" or api not in _DEVICE_APIS
    }
    return [
        Failure(api, "absent", f"no {api} {'device' if api in _DEVICE_APIS else 'library'} found")
        for api in required
        if api not in present
    ]
