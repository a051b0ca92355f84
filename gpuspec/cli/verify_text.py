"""The text output of `gpuspec verify`: one screen, unless there is more to mend."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from gpuspec.cli.common import count, printable, table
from gpuspec.spec.versions import family_of
from gpuspec.verify import Report, Result, Totals
from gpuspec.verify.verdicts import describe_objection, show_value

_MOST_ENUM_ROWS = 12
_MOST_LINES = 5
_KINDS = {"library": "(library, no device)", "binding": "(binding: compiled constants only)"}
_FAILURES = {"crash": "crashed", "timeout": "hung", "error": "failed", "absent": "is required"}


def render(report: Report, watched: Collection[str], verbose: bool) -> str:
    """`watched` holds the enums whose unverified and missing variants are all listed by name."""
    listed = [
        result
        for result in report.results
        if verbose or (result.status == "unverified" and _enum_of(result) in watched)
    ]
    sections = [
        _witnesses(report),
        _totals(report.results, verbose),
        table(
            (r.status, _name_of(r), show_value(r.api, r.value), r.reason or _provers(r))
            for r in listed
        ),
        _lines([*_notes(report), *_deviations(report, verbose)]),
        _lines(_missing(report, watched, verbose)),
        _lines(_failures(report)),
        _lines(_mismatches(report)),
        verdict(report),
    ]
    return "\n\n".join(section.rstrip("\n") for section in sections if section.strip()) + "\n"


def verdict(report: Report) -> str:
    totals = Totals.of(report.results)
    if totals.mismatch:
        return f"FAILED: the evidence contradicts {count(totals.mismatch, 'variant')}."
    if report.outcome == "finding":
        unverified = sum(result.status == "unverified" for result in report.results)
        return f"FAILED under --strict: {unverified} unverified, {len(report.missing)} missing."
    if not report.answered:
        return "INCOMPLETE: no live witness answered, so nothing is proven."
    proven = f"{totals.by_device} proven by a device, {totals.by_library} by a library"
    if report.outcome == "incomplete":
        return f"INCOMPLETE: a driver failed or is absent. {proven}, no mismatch."
    return f"OK: {proven}, no mismatch."


def _lines(lines: Iterator[str] | list[str]) -> str:
    return "\n".join(map(printable, lines))


def _enum_of(result: Result) -> str:
    return f"{result.api}.{result.enum}"


def _name_of(result: Result) -> str:
    return f"{_enum_of(result)}.{result.variant}"


def _provers(result: Result) -> str:
    objectors = {item.witness for item in result.evidence if item.verdict == "contradicts"}
    live = (e for e in result.evidence if e.verdict == "supports" and e.method != "compiled")
    provers = (f"{item.witness} {item.method}" for item in live if item.witness not in objectors)
    return ", ".join(dict.fromkeys(provers))


def _witnesses(report: Report) -> str:
    return table(
        [
            (
                driver.id,
                f"{driver.name} {driver.version}",
                driver.device or _KINDS.get(driver.kind, ""),
            )
            for driver in report.drivers + report.bindings
        ]
    )


def _totals(results: Sequence[Result], verbose: bool) -> str:
    by_enum = verbose or len({_enum_of(result) for result in results}) <= _MOST_ENUM_ROWS
    groups: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        groups[_enum_of(result) if by_enum else result.api].append(result)
    if len(groups) > 1:
        groups["(all)"] = list(results)
    rows = [["", "proven: device", "proven: library", "agreed", "mismatch", "unverified"]]
    for name, group in groups.items():
        totals = Totals.of(group)
        counts = totals.by_device, totals.by_library, totals.agreed, totals.mismatch
        cells = zip((*counts, totals.unverified), rows[0][1:], strict=True)
        rows.append([name, *(str(number).rjust(len(heading)) for number, heading in cells)])
    return table(rows)


def _notes(report: Report) -> Iterator[str]:
    for note in report.notes:
        yield f"note: {note}"
    served = {family_of(driver.api) for driver in report.drivers if driver.kind == "device"}
    agreed = {result.api for result in report.results if result.status == "agreed"}
    idle = sorted(api for api in agreed if family_of(api) not in served)
    if idle:
        yield (
            f"note: no device answered for {', '.join(idle)}. `agreed` only means that a binding"
            " was compiled with the same number, which says nothing about a driver."
        )


def _deviations(report: Report, verbose: bool) -> Iterator[str]:
    by_witness: dict[str, dict[str, str]] = defaultdict(dict)
    for result in report.results:
        for item in result.evidence:
            if item.verdict == "deviation":
                by_witness[item.witness][result.c_name or result.variant] = item.detail
    for failure in report.failures:
        if failure.deviation:
            by_witness[failure.witness][failure.probe] = failure.deviation
    for witness, deviations in by_witness.items():
        if verbose or len(deviations) == 1:
            for name, why in deviations.items():
                yield f"driver deviation: {witness} {name}: {why}"
        else:
            first, others = next(iter(deviations)), len(deviations) - 1
            yield f"driver deviation: {witness} {first} and {others} more (see --verbose)"


def _missing(report: Report, watched: Collection[str], verbose: bool) -> Iterator[str]:
    hidden = 0
    for index, item in enumerate(report.missing):
        if verbose or index < _MOST_LINES or f"{item.api}.{item.enum}" in watched:
            yield f"{item.path}: missing: {item.name} is known to {', '.join(item.witnesses)}; add"
            yield f"  {item.yaml}"
        else:
            hidden += 1
    if hidden:
        yield f"{hidden} more missing (see --verbose)"


def _failures(report: Report) -> Iterator[str]:
    for failure in report.failures:
        if not failure.deviation:
            where = f" in probe {failure.probe}" if failure.probe else ""
            yield f"{failure.witness} {_FAILURES[failure.kind]}{where}: {failure.detail}"


def _mismatches(report: Report) -> Iterator[str]:
    for result in report.results:
        if result.status != "mismatch":
            continue
        value = show_value(result.api, result.value)
        yield f"{result.path}:{result.line}: mismatch: {_name_of(result)} is {value}, but"
        objections = (item for item in result.evidence if item.verdict == "contradicts")
        for line in dict.fromkeys(describe_objection(result.api, item) for item in objections):
            yield f"  {line}"
        if provers := _provers(result):
            yield f"  (the spec's value has support too: {provers})"
