"""Hold what one witness stated against one spec, as of that witness's own version."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from typing import Literal

from gpuspec.errors import did_you_mean
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.versions import family_of, releases, version_key
from gpuspec.verify.bindings import Binding
from gpuspec.verify.model import Driver, Evidence, Method, Value, Verdict
from gpuspec.verify.probe import Deviation, Instead, Observation

# Whether any spec of an API, in any version, has a variant of this header name.
IsSpecified = Callable[[str, str], bool]

_TYPO_SIMILARITY = 0.75

_BINDING_DEVIATIONS = (
    Deviation(
        "cuda-python",
        r"^13\.[123]\.",
        "CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64",
        Instead.NO_NAME,
        "the binding's class leaves it out, although cuda.h has it",
    ),
)


@dataclass(frozen=True)
class Statement:
    """What a probe, or a binding's table, says about one enum."""

    witness: Driver
    probe: str
    observations: Sequence[Observation]
    whole: bool = False  # a name that is not among the observations does not exist
    deviations: Sequence[Deviation] = ()
    # A binding's constants, of any enum: it files the header's #defines under none.
    constants: Mapping[str, int] = field(default_factory=dict)


def binding_statement(binding: Binding, record: EnumRecord) -> Statement:
    filed = next((binding.enums[name] for name in record.names if name in binding.enums), ())
    whole = binding.whole and bool(filed)
    # The members of other enums are no evidence for this one; macros are filed under none.
    foreign = binding.members.difference(filed) if whole else frozenset()
    specified = [v.header_name for v in record.variants if v.header_name not in foreign]
    observations = [
        Observation(record.qualified, name, "compiled", binding.constants[name])
        for name in dict.fromkeys([*specified, *filed])
        if name in binding.constants
    ]
    deviations = [known for known in _BINDING_DEVIATIONS if known.concerns(binding.witness)]
    return Statement(binding.witness, "", observations, whole, deviations, binding.constants)


@dataclass(frozen=True)
class Standard:
    """A spec as it applies to the witnesses of one version."""

    record: EnumRecord  # with its whole history
    shown: EnumRecord  # as it is being reported
    version: str | None
    contemporary: EnumRecord | None  # as of `version`
    misnamed: Mapping[str, VariantRecord]  # by the header name that each one's `name` spells


@cache
def beyond_registry(api: str, version: str | None) -> Literal["older", "newer"] | None:
    """Whether a version lies outside the history that the specs hold."""
    family = family_of(api)
    if not family or not version:
        return None
    if version_key(version) < version_key(releases(family)[0]):
        return "older"
    return "newer" if version_key(version) > version_key(releases(family)[-1]) else None


class Hearing:
    """The evidence in one statement."""

    def __init__(self, statement: Statement, standard: Standard, is_specified: IsSpecified) -> None:
        self._statement = statement
        self._record = record = standard.record
        self._shown = standard.shown
        self._version = standard.version
        self._contemporary = standard.contemporary
        self._misnamed = standard.misnamed
        self._beyond = beyond_registry(record.api, standard.version)
        self._is_specified = is_specified
        # What the witness has and the spec lacks.
        self._strangers: dict[str, Value] = {
            seen.name: self._at_width(seen.value)
            for seen in statement.observations
            if seen.value is not None
            and not record.variant(seen.name)
            and not self._deviation(seen.name, seen.value)
        }

    def missing(self) -> Iterator[tuple[str, Value]]:
        """The variants to add. Ask after `evidence`, which finds those that are only misspelt."""
        # A binding may file a constant under another enum than the specs do.
        may_be_misfiled = self._statement.witness.kind == "binding"
        for name, value in self._strangers.items():
            if not (may_be_misfiled and self._is_specified(self._record.api, name)):
                yield name, value

    def evidence(self) -> Iterator[tuple[VariantRecord, Evidence]]:
        heard = set()
        for seen in self._statement.observations:
            if variant := self._record.variant(seen.name):
                heard.add(variant.name)
                item = self._weigh(variant, seen)
                yield variant, item
                if item.verdict == "supports" and (other := self._misnamed.get(seen.name)):
                    detail = f"for {seen.name}; the c_name on this line is {other.c_name}"
                    yield other, self._say(seen.method, item.observed, "contradicts", detail)
        statement = self._statement
        if not self._contemporary or not (
            statement.whole or statement.constants or self._strangers
        ):
            return
        variants = self._contemporary.variants
        # A driver has one name for each number, and that may be any of its aliases.
        is_live = statement.witness.kind != "binding"
        named_values = {v.value for v in variants if is_live and v.name in heard}
        for variant in variants:
            if variant.name in heard:
                continue
            if absence := self._weigh_absence(variant, variant.value in named_values):
                yield variant, absence

    def _weigh(self, variant: VariantRecord, seen: Observation) -> Evidence:
        if seen.value is None:
            return self._say(seen.method, None, "inconclusive", seen.detail)
        observed = self._at_width(seen.value)
        then = (self._contemporary and self._contemporary.variant(variant.name)) or variant
        now = self._shown.variant(variant.name) or variant
        if deviation := self._deviation(seen.name, seen.value):
            if observed == then.value and deviation.instead is not Instead.GARBAGE:
                detail = f"the spec holds this driver's known wrong answer: {deviation.why}"
                return self._say(seen.method, observed, "contradicts", detail)
            return self._say(seen.method, observed, "deviation", deviation.why)
        if observed != then.value:
            if variant.role and self._beyond:
                detail = f"a {variant.role} of {self._version}, {self._beyond} than the registry"
                return self._say(seen.method, observed, "inconclusive", detail)
            detail = f"as of {self._version} the spec has {then.value}"
            detail = detail if then.value != now.value else seen.detail
            return self._say(seen.method, observed, "contradicts", detail)
        if observed != now.value:
            detail = f"right for {self._version}, where the value is another"
            return self._say(seen.method, observed, "inconclusive", detail)
        return self._say(seen.method, observed, "supports", seen.detail)

    def _weigh_absence(self, variant: VariantRecord, has_a_twin: bool) -> Evidence | None:
        name = variant.header_name
        statement = self._statement
        method: Method = "compiled" if statement.witness.kind == "binding" else "named"
        if statement.whole and (deviation := self._deviation(name, Instead.NO_NAME)):
            return self._say(method, None, "deviation", deviation.why)
        same_number = [other for other, value in self._strangers.items() if value == variant.value]
        same_number += [
            other
            for other, value in statement.constants.items()
            if value == variant.value and not self._is_specified(self._record.api, other)
        ]
        meant = [other for other in same_number if self._is_misspelling(variant, other)]
        excused = self._beyond == "older" or has_a_twin or variant.alias_of
        must_know = statement.whole and not excused
        if not (meant or must_know):
            return None
        if name in statement.constants:
            return self._say(method, None, "contradicts", f"has {name} in another enum")
        meant = meant or same_number
        advice = f"; did you mean {meant[0]}?" if meant else did_you_mean(name, self._strangers)
        if meant:
            self._strangers.pop(meant[0], None)  # to be corrected, not added
        advice = advice or f"; if it is not in {self._version}, set `since` or `removed`"
        return self._say(method, None, "contradicts", f"has no {name}{advice}")

    def _is_misspelling(self, variant: VariantRecord, name: str) -> bool:
        """Whether this variant, more than any of its aliases, looks like a slip for `name`."""
        twins = [v.header_name for v in self._record.variants if v.value == variant.value]
        return get_close_matches(name, twins, 1, _TYPO_SIMILARITY) == [variant.header_name]

    def _deviation(self, name: str, seen: Value | Instead) -> Deviation | None:
        for deviation in self._statement.deviations:
            any_number = deviation.instead is Instead.GARBAGE and not isinstance(seen, Instead)
            if deviation.subject == name and (deviation.instead == seen or any_number):
                return deviation
        return None

    def _at_width(self, value: Value) -> Value:
        """Undo a difference in signedness, but keep any bits that the repr is too narrow for."""
        record = self._record
        if isinstance(value, str) or record.is_string:
            return value
        return record.wrap(value) if record.fits(value) else value

    def _say(self, method: Method, seen: Value | None, verdict: Verdict, detail: str) -> Evidence:
        statement = self._statement
        return Evidence(statement.witness.id, method, seen, verdict, statement.probe, detail)
