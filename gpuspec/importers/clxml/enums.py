"""Gather cl.xml's constants into enums, and account for those that fit none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median_low

from gpuspec.importers.clxml import naming, placement
from gpuspec.importers.clxml.document import Constant, Document, read_document
from gpuspec.importers.found import FoundEnum, FoundVariant, Reading
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.versions import version_key

API = "opencl"

Member = tuple[Constant, int]


def read_clxml(path: Path, existing: Sequence[EnumRecord] = ()) -> Reading:
    """The enums of a cl.xml. A constant that `existing` specs already hold stays where it is."""
    document = read_document(path)
    folder = _Folder(existing, document)
    members: dict[str, list[Member]] = defaultdict(list)
    left_out: dict[str, list[str]] = defaultdict(list)
    unplaced = []
    for constant in document.constants.values():
        holders = folder.holders.get(constant.name, [])
        if not holders and (reason := placement.reason_left_out(constant)):
            left_out[reason].append(constant.name)
            continue
        keys = placement.types_of(constant, document)
        if holders:
            keys = holders + [key for key in keys if key not in folder.records]
        value = document.value_of(constant)
        if value is None or not keys:
            unplaced.append(_unplaced_note(constant, value))
            continue
        for key in keys:
            members[key].append((constant, value))

    total = len(document.constants)
    placed = total - len(unplaced) - sum(map(len, left_out.values()))
    notes = (
        f"placed {placed} of {total} constants",
        *(
            f"left out {reason}: {len(names)}, such as {names[0]}"
            for reason, names in left_out.items()
        ),
        *unplaced,
    )
    enums = (_enum(key, members[key], document, folder.records.get(key)) for key in sorted(members))
    return Reading(tuple(enums), notes)


class _Folder:
    """The specs already written, by the key of their type; a user's own enum is its own key."""

    def __init__(self, existing: Sequence[EnumRecord], document: Document) -> None:
        keys = [*document.typedefs, *placement.UNTYPED]
        by_name = {name: key for key in keys for name in (key, naming.class_name(key))}
        self.records: dict[str, EnumRecord] = {}
        self.holders: dict[str, list[str]] = defaultdict(list)
        for record in existing:
            if record.api == API and not record.is_string:
                known = (by_name[name] for name in record.names if name in by_name)
                key = next(known, record.name)
                self.records[key] = record
                for variant in record.variants:
                    self.holders[variant.header_name].append(key)


def _unplaced_note(constant: Constant, value: int | None) -> str:
    start = f"could not place {constant.name} = {constant.text}"
    if value is None:
        return f"{start}: its value is not a plain integer"
    source = f" ({constant.extension})" if constant.extension else ""
    return f"{start}{source}: the registry names no type for it; add it to the right spec by hand"


def _enum(
    key: str, members: list[Member], document: Document, record: EnumRecord | None
) -> FoundEnum:
    width = record.repr if record else placement.WIDTHS[str(placement.base_of(key, document))]
    variants = _variants(key, members, document, record)
    if width.startswith("u"):  # ((cl_ulong)0 - 1) is all ones
        ones = (1 << int(width[1:])) - 1
        variants = [replace(v, value=ones) if v.value == -1 else v for v in variants]
    since = None
    # An extension works on older versions too, and a `since` on the enum would hide it there.
    if all(variant.since and not variant.extension for variant in variants):
        since = min((str(variant.since) for variant in variants), key=version_key)
        variants = [replace(v, since=None) if v.since == since else v for v in variants]
    return FoundEnum(
        api=API,
        name=record.name if record else naming.class_name(key),
        c_name=key if key in document.typedefs else None,
        repr=width,
        kind=record.kind if record else placement.kind_of(key, document),
        since=since,
        variants=tuple(variants),
        in_hex=median_low(variant.value for variant in variants) > 0xFF,
    )


def _variants(
    key: str, members: list[Member], document: Document, record: EnumRecord | None
) -> list[FoundVariant]:
    members = sorted(members, key=_position)
    taken = [variant.name for variant in record.variants] if record else []
    names = naming.variant_names(key, [constant.name for constant, _ in members], taken)
    first_with: dict[int, str] = {}
    variants = []
    for constant, value in members:
        role = placement.role_of(constant)
        first = constant.name if role else first_with.setdefault(value, constant.name)
        variants.append(
            FoundVariant(
                name=names[constant.name],
                c_name=constant.name if names[constant.name] != constant.name else None,
                value=value,
                alias_of=first if first != constant.name else None,
                role=role,
                since=placement.since_in(key, constant, document),
                removed=constant.removed,
                extension=constant.extension,
            )
        )
    return variants


def _position(member: Member) -> tuple[object, ...]:
    """By size, with masks and sentinels last; among equals, the oldest core name first."""
    constant, value = member
    age = version_key(constant.since) if constant.since else ()
    has_role = placement.role_of(constant) is not None
    origin = (constant.since, constant.name.endswith("_KHR"), constant.extension, True)
    rank = next(rank for rank, holds in enumerate(origin) if holds)
    return has_role, abs(value), value, rank, age
