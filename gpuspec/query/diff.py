"""What changed between two sets of enums, and which changes break their users."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gpuspec.spec.record import EnumRecord, VariantRecord, value_range

# Each kind of change, and whether code that worked before can fail or misbehave after it.
_BREAKS = {
    "removed": True,
    "renamed": True,
    "renumbered": True,
    "lost name": True,
    "lost trait": True,
    "narrower repr": True,
    "incompatible repr": True,
    "kind": True,
    "reordered": True,
    "added": False,
    "new name": False,
    "new trait": False,
    "repr": False,
    "moved": False,
    "alias_of": False,
    "role": False,
    "display": False,
    "doc": False,
    "since": False,
    "extension": False,
    "was": False,
}
_ENUM_DETAILS = ("doc", "since")
_VARIANT_DETAILS = ("alias_of", "role", "display", "doc", "since", "extension", "was")

_Difference = tuple[str, object, object]  # kind, old, new


@dataclass(frozen=True)
class Change:
    enum: EnumRecord
    variant: VariantRecord | None  # None for a change to the enum as a whole
    kind: str
    old: object = None
    new: object = None

    @property
    def breaking(self) -> bool:
        return _BREAKS[self.kind]


def diff(old: Sequence[EnumRecord], new: Sequence[EnumRecord]) -> list[Change]:
    """The changes from `old` to `new`, by enum. Each side is already as of one version."""
    # An enum's own name wins over another's alias, as it does on import.
    by_name = {(enum.api, name): enum for enum in new for name in enum.names}
    by_name |= {(enum.api, enum.name): enum for enum in new}
    changes = []
    kept = set()
    for before in old:
        keys = [(before.api, name) for name in before.names]
        after = next((by_name[key] for key in keys if key in by_name), None)
        if after is None:
            changes.append(Change(before, None, "removed"))
            continue
        kept.add(after.qualified)
        changes += (Change(before, None, *found) for found in _enum_differences(before, after))
        changes += _variant_changes(before, after)
    changes += (Change(enum, None, "added") for enum in new if enum.qualified not in kept)
    return sorted(changes, key=lambda change: change.enum.qualified)


def _enum_differences(old: EnumRecord, new: EnumRecord) -> Iterator[_Difference]:
    yield from _name_differences(old.names, new.names)
    if old.kind != new.kind:
        yield "kind", old.kind, new.kind
    if old.repr != new.repr:
        yield _repr_change(old, new), old.repr, new.repr
    yield from (("lost trait", trait, None) for trait in old.traits if trait not in new.traits)
    yield from (("new trait", None, trait) for trait in new.traits if trait not in old.traits)
    if old.is_string and new.is_string and "PartialOrd" in old.traits:
        yield from _reordering(old, new)
    yield from _detail_differences(old, new, _ENUM_DETAILS)


def _repr_change(old: EnumRecord, new: EnumRecord) -> str:
    if old.is_string or new.is_string:
        return "incompatible repr"
    if new.bits < old.bits:
        return "narrower repr"
    old_lowest, old_highest = value_range(old.repr, is_flags=False)
    new_lowest, new_highest = value_range(new.repr, is_flags=False)
    holds_all = new_lowest <= old_lowest and old_highest <= new_highest
    return "repr" if holds_all else "incompatible repr"


def _reordering(old: EnumRecord, new: EnumRecord) -> Iterator[_Difference]:
    """A string enum compares by the order of its lines."""
    position = {value: index for index, value in enumerate(new.canonical())}
    shared = [variant for value, variant in old.canonical().items() if value in position]
    for first, second in pairwise(shared):
        if position[first.value] > position[second.value]:
            yield "reordered", f"{first.name} < {second.name}", f"{second.name} < {first.name}"


def _variant_changes(old: EnumRecord, new: EnumRecord) -> Iterator[Change]:
    pairs = [
        (before, new.variant(before.name) or new.variant(before.header_name))
        for before in old.variants
    ]
    kept = {after.name for _, after in pairs if after}
    added = [variant for variant in new.variants if variant.name not in kept]
    for before, after in pairs:
        if after:
            differences = _variant_differences(before, after, new)
            yield from (Change(old, before, *found) for found in differences)
        else:
            yield Change(old, before, "removed", before.value)
    yield from (Change(old, variant, "added", None, variant.value) for variant in added)


def _variant_differences(
    old: VariantRecord, new: VariantRecord, new_enum: EnumRecord
) -> Iterator[_Difference]:
    if old == new:
        return
    for kind, lost, gained in _name_differences(_names(old), _names(new)):
        # A name that an alias has taken over is not lost.
        heir = new_enum.variant(str(lost)) if lost else None
        if heir is None or heir.value != new.value:
            yield kind, lost, gained
    if old.value != new.value:
        # A mask or a count of the other variants is meant to follow them.
        follows = old.role and new.role
        yield "moved" if follows else "renumbered", old.value, new.value
    yield from _detail_differences(old, new, _VARIANT_DETAILS)


def _names(variant: VariantRecord) -> tuple[str, ...]:
    return tuple(dict.fromkeys((variant.name, variant.header_name)))


def _name_differences(old: Sequence[str], new: Sequence[str]) -> Iterator[_Difference]:
    """The first name of each side is its main one."""
    lost = [name for name in old if name not in new]
    gained = [name for name in new if name not in old]
    if lost[:1] == [old[0]] and gained[:1] == [new[0]]:
        yield "renamed", lost.pop(0), gained.pop(0)
    yield from (("lost name", name, None) for name in lost)
    yield from (("new name", None, name) for name in gained)


def _detail_differences(old: object, new: object, fields: Iterable[str]) -> Iterator[_Difference]:
    for field in fields:
        before, after = getattr(old, field), getattr(new, field)
        if before != after:
            yield field, before, after
