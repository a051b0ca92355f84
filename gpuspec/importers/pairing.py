"""Find the spec that already describes each enum of a source, through people's renaming."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gpuspec.importers.found import FoundEnum
from gpuspec.importers.words import shared_words, words_of
from gpuspec.spec.record import EnumRecord, VariantRecord


def pair_up(enums: Sequence[FoundEnum], records: Sequence[EnumRecord]) -> list[EnumRecord | None]:
    """For each enum its spec, if it has one. No spec is given out twice."""
    by_own_name = {(record.api, record.c_name or record.name): record for record in records}
    by_any_name: dict[tuple[str, str], dict[str, EnumRecord]] = defaultdict(dict)
    for record in records:
        # The file's name still tells after someone has renamed the enum inside it.
        for name in (*record.names, Path(record.path).stem):
            by_any_name[record.api, name][record.qualified] = record

    pairs = [by_own_name.get((enum.api, enum.c_name or enum.name)) for enum in enums]
    taken = {record.qualified for record in pairs if record}
    for index, enum in enumerate(enums):
        if pairs[index]:
            continue
        candidates = {
            qualified: record
            for name in enum.names
            for qualified, record in by_any_name[enum.api, name].items()
            if qualified not in taken
        }
        # An enum that takes over the names of several others is a new one.
        if len(candidates) == 1:
            qualified, pairs[index] = candidates.popitem()
            taken.add(qualified)
    return pairs


def with_spec_names(found: FoundEnum, record: EnumRecord) -> FoundEnum:
    """Recognise `DarkRed` as `COLOR_DARK_RED` even where the spec gives no `c_name`."""
    declared = {variant.header_name for variant in found.variants}
    listed = {variant.header_name for variant in record.variants}
    shortened = {
        "".join(words_of(variant.name)): variant.name
        for variant in record.variants
        if not (variant.c_name or variant.removed or variant.name in declared)
    }
    prefix = len(shared_words(declared)) if shortened else 0
    if not prefix:
        return found
    variants = []
    for variant in found.variants:
        rest = "".join(words_of(variant.header_name)[prefix:])
        if variant.header_name not in listed and rest in shortened:
            variant = replace(variant, name=shortened.pop(rest), c_name=None)
        variants.append(variant)
    return replace(found, variants=tuple(variants))


def own_names(found: FoundEnum, record: EnumRecord) -> list[VariantRecord]:
    """The variants that were named by hand: they lack the first word of all the source's names."""
    first = shared_words(variant.header_name for variant in found.variants)[:1]
    return [v for v in record.variants if first and words_of(v.header_name)[:1] != first]


def renamed_by_hand(
    found: FoundEnum, record: EnumRecord, handmade: Sequence[VariantRecord]
) -> dict[str, str]:
    """Header name -> spec name, told by the value, which is safe only while no value has moved."""
    declared = {variant.header_name for variant in found.variants}
    unclaimed = {
        v.value: v.name
        for v in handmade
        if not (v.c_name or v.alias_of or v.removed or v.name in declared)
    }
    renamed = {}
    for variant in found.variants if unclaimed else ():
        value, listed = record.wrap(variant.value), record.variant(variant.header_name)
        if listed and listed.value != value and not listed.role:
            return {}
        if not listed and value in unclaimed:
            renamed[variant.header_name] = unclaimed.pop(value)
    return renamed
