"""The rules that a JSON Schema cannot state.

They run on whatever the schema accepted (the rest is None), so one run reports every mistake.
"""

import keyword
from collections import defaultdict
from typing import Any, NamedTuple

import yaml

from gpuspec.errors import did_you_mean
from gpuspec.spec.integers import parse_integer
from gpuspec.spec.reader import Mapping, Problems
from gpuspec.spec.record import repr_bits, value_range
from gpuspec.spec.versions import version_key

_PREREQUISITES = {
    "Copy": ["Clone"],
    "Eq": ["PartialEq"],
    "PartialOrd": ["PartialEq"],
    "Ord": ["Eq", "PartialOrd"],
}
MEMBER_API = {"name", "value", "mro", "clamp", "from_raw", "try_from", "to_raw", "from_param"}
_ALWAYS: tuple[int, ...] = ()
_NEVER = (10**9,)
# A suggestion compares a name with every other, so a huge broken enum gets only so many.
_SUGGESTION_BUDGET = 20_000


class _Span(NamedTuple):
    """The versions in which a variant has one value."""

    start: tuple[int, ...]
    end: tuple[int, ...]
    name: str
    mark: yaml.Mark


def check_rules(spec: Mapping, problems: Problems) -> None:
    """Check a spec, turning its values into integers and each `alias_of` into its last target."""
    variants = _present(spec, "variants")
    _check_traits(spec, problems)
    _check_class_names(spec, problems)
    _check_lifetime(spec, problems)
    by_name = _index_names(variants, problems)
    for variant in variants:
        _check_lifetime(variant, problems)
        _check_history(variant, by_name, problems)
    _parse_values(spec, variants, problems)
    _resolve_aliases(variants, by_name, problems)
    _check_shared_values(variants, problems)


def _present(holder: Mapping, key: str) -> list[Any]:
    return [item for item in holder.get(key) or () if item is not None]


def _check_traits(spec: Mapping, problems: Problems) -> None:
    traits = spec.get("traits") or ()
    listed = set(traits)
    seen = set()
    for index, trait in enumerate(traits):
        mark = spec["traits"].marks[index]
        if trait and trait in seen:
            problems.add(mark, f"{trait} is listed twice; keep one")
        seen.add(trait)
        for needed in _PREREQUISITES.get(trait, ()):
            if needed not in listed:
                problems.add(mark, f"{trait} needs {needed}; add it to traits")
        if trait == "TryFrom" and "From" in listed:
            problems.add(mark, "From and TryFrom exclude each other; keep one")


def _check_class_names(spec: Mapping, problems: Problems) -> None:
    names = [(spec[key], spec.marks[key]) for key in ("api", "name", "c_name") if key in spec]
    if spec.get("aliases"):
        names += zip(spec["aliases"], spec["aliases"].marks, strict=True)
    for name, mark in names:
        if name:
            _check_usable(name, mark, problems)


def _check_usable(name: str, mark: yaml.Mark, problems: Problems) -> None:
    if keyword.iskeyword(name):
        problems.add(mark, f"{name} is a Python keyword; use another name, such as {name}_")
    elif name[0] == name[-1] == "_":
        problems.add(mark, f"Python reserves names like {name}; drop the underscores at one end")


def _check_lifetime(holder: Mapping, problems: Problems) -> None:
    since, removed = holder.get("since"), holder.get("removed")
    if since and removed and version_key(removed) <= version_key(since):
        problems.add(
            holder.marks["removed"], f"removed ({removed}) must be later than since ({since})"
        )


def _check_history(variant: Mapping, by_name: dict[str, Mapping], problems: Problems) -> None:
    seen = set()
    for earlier in _present(variant, "was"):
        if before := earlier.get("before"):
            if version_key(before) in seen:
                problems.add(earlier.marks["before"], f"two values before {before}; keep one")
            seen.add(version_key(before))
        if name := earlier.get("alias_of"):
            target = by_name.get(name, variant)
            if target is variant:
                message = f"no other variant is named {name}; name one"
                problems.add(earlier.marks["alias_of"], message)
            earlier["alias_of"] = target.get("name")


def _parse_values(spec: Mapping, variants: list[Mapping], problems: Problems) -> None:
    repr_, is_flags = spec.get("repr"), spec.get("kind") == "flags"
    if repr_ == "string" and is_flags:
        problems.add(spec.marks["kind"], "flags need an integer repr; use one, or drop 'kind'")
    if repr_ in (None, "string"):
        return
    lowest, highest = value_range(spec["repr"], is_flags)
    for variant in variants:
        for holder in (variant, *_present(variant, "was")):
            text = holder.get("value")
            if text is None:
                continue
            try:
                holder["value"] = parse_integer(text)
                if not lowest <= holder["value"] <= highest:
                    raise ValueError(_out_of_range(text, holder["value"], spec["repr"], is_flags))
            except ValueError as error:
                problems.add(holder.marks["value"], str(error))
                holder["value"] = None


def _out_of_range(text: str, value: int, repr_: str, is_flags: bool) -> str:
    size = 1 << repr_bits(repr_)
    if is_flags and -size // 2 <= value < 0:
        return f"a flag's value is its unsigned bit pattern; write {text} as {value + size:#x}"
    lowest, highest = value_range(repr_, is_flags)
    return f"{text} does not fit repr {repr_} ({lowest} to {highest}); mend the value or the repr"


def _index_names(variants: list[Mapping], problems: Problems) -> dict[str, Mapping]:
    by_name: dict[str, Mapping] = {}
    for variant in variants:
        for key in ("name", "c_name"):
            if not (name := variant.get(key)):
                continue
            mark = variant.marks[key]
            _check_usable(name, mark, problems)
            if name in MEMBER_API:
                problems.add(mark, f"enums use {name!r} themselves; rename it, say to {name}_")
            first = by_name.setdefault(name, variant)
            if first is not variant:
                line = first.start.line + 1
                problems.add(mark, f"the name {name} is already used on line {line}; rename one")
    return by_name


def _resolve_aliases(
    variants: list[Mapping], by_name: dict[str, Mapping], problems: Problems
) -> None:
    budget = _SUGGESTION_BUDGET
    for variant in variants:
        chain: dict[int, Mapping] = {}
        link: Mapping | None = variant
        while link is not None and (name := link.get("alias_of")):
            chain[id(link)] = link
            mark, link = link.marks["alias_of"], by_name.get(name)
            if link is None:
                budget -= len(by_name)
                others = (other for other in by_name if by_name[other] is not variant)
                mend = did_you_mean(name, others) if budget > 0 else ""
                problems.add(
                    mark, f"no variant is named {name[:99]}{mend or '; name one that exists'}"
                )
            elif id(link) in chain:
                problems.add(mark, f"alias_of {name} leads in a circle; give one of them a value")
                link = None
        for alias in chain.values():
            alias["alias_of"] = link and link.get("name")


def _check_shared_values(variants: list[Mapping], problems: Problems) -> None:
    spans_by_value: dict[Any, list[_Span]] = defaultdict(list)
    for variant in variants:
        # A role that the schema refused is still a role.
        if "role" not in variant and variant.get("name"):
            for value, span in _spans(variant):
                spans_by_value[value].append(span)
    for value, spans in spans_by_value.items():
        longest, *later = sorted(spans, key=lambda span: span.start)
        for span in later:
            if span.start < longest.end:
                first, second = sorted((longest, span), key=lambda span: span.mark.index)
                problems.add(
                    second.mark,
                    f"{second.name} has the value {value!r}, like {first.name} on line "
                    f"{first.mark.line + 1}; change it, or write 'alias_of: {first.name}'",
                )
            longest = max(longest, span, key=lambda span: span.end)


def _spans(variant: Mapping) -> list[tuple[Any, _Span]]:
    since, removed = variant.get("since"), variant.get("removed")
    start = version_key(since) if since and not variant.get("extension") else _ALWAYS
    last = version_key(removed) if removed else _NEVER
    steps = [(version_key(e["before"]), e) for e in _present(variant, "was") if e.get("before")]
    spans = []
    for end, holder in (*sorted(steps, key=lambda step: step[0]), (last, variant)):
        end = min(end, last)
        if start < end and holder.get("value") is not None and "alias_of" not in holder:
            spans.append(
                (holder["value"], _Span(start, end, variant["name"], holder.marks["value"]))
            )
        start = max(start, end)
    return spans
