"""From all the evidence about one enum to the status of each of its variants."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.versions import version_key
from gpuspec.verify.bindings import Binding
from gpuspec.verify.evidence import Hearing, IsSpecified, Standard, Statement, binding_statement
from gpuspec.verify.experiments import Testimony
from gpuspec.verify.model import Evidence, Kind, Missing, Result, Status, Value
from gpuspec.verify.naming import misnamed, short_name


@dataclass(frozen=True)
class Case:
    """One enum, and everything that was heard about it."""

    record: EnumRecord  # with its whole history
    shown: EnumRecord | None  # in the view being reported, where it may not exist
    testimonies: Sequence[Testimony]
    binding: Binding | None = None
    has_probes: bool = True

    @cached_property
    def newest(self) -> tuple[int, ...]:
        """The latest version of the API among the drivers that were asked."""
        drivers = (testimony.experiment.station.driver for testimony in self.testimonies)
        versions = {driver.speaks.get(self.record.api) for driver in drivers}
        return max((version_key(version) for version in versions if version), default=())

    @cached_property
    def stops(self) -> dict[str, str]:
        """Why a probe ended early, by header name; under "" if it does not list its variants."""
        return {
            name: testimony.answer.stopped
            for testimony in reversed(self.testimonies)
            if testimony.answer.stopped
            for name in testimony.experiment.probe.variants or [""]
        }


def judge(case: Case, is_specified: IsSpecified) -> tuple[list[Result], list[Missing]]:
    record = case.record
    evidence: dict[str, list[Evidence]] = defaultdict(list)
    strangers: dict[tuple[str, Value], list[str]] = defaultdict(list)
    statements = _statements(case)
    crossed = misnamed(record)
    standards = {
        version: Standard(record, case.shown or record, version, record.as_of(version), crossed)
        for version in {statement.witness.speaks.get(record.api) for statement in statements}
    }
    for statement in statements:
        standard = standards[statement.witness.speaks.get(record.api)]
        hearing = Hearing(statement, standard, is_specified)
        for variant, item in hearing.evidence():
            evidence[variant.name].append(item)
            # Only a driver that names every number would also expose a false `alias_of`.
            vouches = statement.whole and item.method == "named" and item.verdict == "supports"
            if variant.alias_of and vouches:
                detail = f"under its alias {variant.header_name}"
                evidence[variant.alias_of].append(replace(item, detail=detail))
        for stranger in hearing.missing():
            strangers[stranger].append(statement.witness.id)

    kinds = {statement.witness.id: statement.witness.kind for statement in statements}
    results = []
    for variant in record.variants:
        in_view = case.shown and case.shown.variant(variant.name)
        items = tuple(dict.fromkeys(evidence[variant.name]))
        result = _result(case, in_view or variant, items, kinds)
        if in_view or result.status == "mismatch":
            results.append(result)
    missing = [
        Missing(
            record.api,
            record.name,
            name,
            value,
            tuple(dict.fromkeys(witnesses)),
            record.path,
            _yaml_line(record, name, value),
        )
        for (name, value), witnesses in strangers.items()
    ]
    return results, missing


def show_value(api: str, value: Value) -> str:
    """A value as a spec would write it."""
    if isinstance(value, str):
        return value if value.isidentifier() else json.dumps(value)
    return f"0x{value:X}" if api == "opencl" and value >= 0x1000 else str(value)


def _statements(case: Case) -> list[Statement]:
    enum = case.record.qualified
    statements = [
        Statement(
            testimony.experiment.station.driver,
            testimony.experiment.probe.name,
            observations,
            enum in testimony.answer.whole,
            testimony.experiment.station.deviations,
        )
        for testimony in case.testimonies
        if (observations := [seen for seen in testimony.answer.observations if seen.enum == enum])
    ]
    if case.binding:
        statements.append(binding_statement(case.binding, case.record))
    return statements


def _result(
    case: Case, variant: VariantRecord, evidence: tuple[Evidence, ...], kinds: dict[str, Kind]
) -> Result:
    supporters = {kinds[item.witness] for item in evidence if item.verdict == "supports"}
    objection = next((item for item in evidence if item.verdict == "contradicts"), None)
    status: Status
    proven_by: Kind | None = None
    if objection:
        status, reason = "mismatch", describe_objection(case.record.api, objection)
    elif supporters - {"binding"}:
        status, reason = "proven", ""
        proven_by = "device" if "device" in supporters else "library"
    else:
        status = "agreed" if supporters else "unverified"
        reason = _why_unproven(case, variant, evidence)
    return Result(
        api=case.record.api,
        enum=case.record.name,
        variant=variant.name,
        value=variant.value,
        status=status,
        evidence=evidence,
        c_name=variant.c_name,
        alias_of=variant.alias_of,
        proven_by=proven_by,
        reason=reason,
        path=case.record.path,
        line=variant.line,
    )


def describe_objection(api: str, item: Evidence) -> str:
    if item.observed is None:
        return f"{item.witness} {item.detail}"
    seen = show_value(api, item.observed)
    act = {
        "named": f"gives this name to {seen}",
        "returned": f"returned {seen}",
        "behaved": f"behaved this way for {seen}",
        "compiled": f"has {seen}",
    }[item.method]
    return f"{item.witness} {act}" + (f" ({item.detail})" if item.detail else "")


def _why_unproven(case: Case, variant: VariantRecord, evidence: Sequence[Evidence]) -> str:
    for item in evidence:
        if item.verdict == "deviation":
            return f"driver deviation: {item.detail}"
        if item.verdict == "inconclusive" and item.observed is not None:
            return f"{item.witness} has {show_value(case.record.api, item.observed)}: {item.detail}"
    if not case.testimonies:
        return "no driver" if case.has_probes else "no probe"
    since = variant.since or case.record.since
    if since and not variant.extension and case.newest and version_key(since) > case.newest:
        return "newer than the driver"
    for item in evidence:
        if item.verdict == "inconclusive":
            return item.detail
    return case.stops.get(variant.header_name) or case.stops.get("") or "no probe showed it"


def _yaml_line(record: EnumRecord, name: str, value: Value) -> str:
    fields = {"name": show_value(record.api, name)}
    if short := short_name(record, name):
        fields = {"name": short, "c_name": name}
    twin = (record.as_of(None) or record).canonical().get(value)
    if twin and not twin.role:
        fields["alias_of"] = twin.name
    else:
        fields["value"] = show_value(record.api, value)
    return "- {" + ", ".join(f"{key}: {text}" for key, text in fields.items()) + "}"
