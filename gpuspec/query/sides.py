"""The two sets of enums that a diff compares, from what the user typed."""

import os
import re
from dataclasses import dataclass

from gpuspec.errors import UsageError, did_you_mean
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.registry import Registry, read_folder
from gpuspec.spec.versions import View, family_of, releases, version_key

_VERSION = re.compile(r"(?:(cuda|opencl)[:=@ -]?)?v?([0-9]{1,4}(?:\.[0-9]{1,4}){0,2})", re.I)


@dataclass(frozen=True)
class Side:
    label: str
    enums: list[EnumRecord]


def is_version(text: str) -> bool:
    """`12.0` or `cuda:12.0`, unless a folder has that name."""
    return bool(_VERSION.fullmatch(text)) and not os.path.exists(text)


def two_versions(registry: Registry, old: str, new: str | None) -> tuple[Side, Side]:
    """The enums that both versions cover; with no `new`, up to the newest release."""
    family, old_version = _parse_version(old)
    new_family, new_version = _parse_version(new) if new else (family, releases(family)[-1])
    if new_family != family:
        raise UsageError(f"{old} is a version of {family}, but {new} is one of {new_family}")
    views = [View(**{family: version}) for version in (old_version, new_version)]
    records = [
        record
        for record in registry.enums()
        if family_of(record.api) == family and all(view.covers(record) for view in views)
    ]
    before, after = (_side(f"{family} {view.version_for(family)}", records, view) for view in views)
    return before, after


def two_folders(old: str, new: str, view: View) -> tuple[Side, Side]:
    return _side(old, _read(old), view), _side(new, _read(new), view)


def overlaid(registry: Registry, folder: str, view: View) -> tuple[Side, Side]:
    """What a folder changes when it is laid over the registry."""
    records = _read(folder)
    names = {record.qualified for record in records}
    replaced = [record for record in registry.enums() if record.qualified in names]
    return _side("the registry", replaced, view), _side(folder, records, view)


def narrowed(old: Side, new: Side, names: list[str], api: str | None) -> tuple[Side, Side]:
    """Both sides with only the named enums, or one API's; no names means all."""
    pool = [enum for enum in (*old.enums, *new.enums) if api in (None, enum.api)]
    absent = f"neither {old.label} nor {new.label} has"
    if not pool:
        raise UsageError(f"{absent} an enum{f' of the API {api!r}' if api else ''} to compare")
    chosen = [] if names else pool
    for name in names:
        found = [enum for enum in pool if name.lower() in map(str.lower, _spellings(enum))]
        if not found:
            mend = did_you_mean(name, (known for enum in pool for known in enum.names))
            raise UsageError(f"{absent} an enum {name!r}{mend}")
        chosen += found
    # An enum may be on the other side under another of its names.
    wanted = {(enum.api, name) for enum in chosen for name in enum.names}
    before, after = (
        Side(side.label, [e for e in side.enums if any((e.api, n) in wanted for n in e.names)])
        for side in (old, new)
    )
    return before, after


def _spellings(enum: EnumRecord) -> list[str]:
    return [*enum.names, *(f"{enum.api}.{name}" for name in enum.names)]


def _parse_version(text: str) -> tuple[str, str]:
    match = _VERSION.fullmatch(text)
    if not match:
        raise UsageError(f"{text!r} is not a version")
    # The two families' numbers are far apart, so the number alone says which is meant.
    is_opencl = version_key(match[2])[0] <= version_key(releases("opencl")[-1])[0] + 1
    return (match[1] or ("opencl" if is_opencl else "cuda")).lower(), match[2]


def _read(path: str) -> list[EnumRecord]:
    # An empty side would pass for "everything was added", or for "no changes".
    if records := read_folder(path):
        return records
    raise UsageError(f"no .yaml or .yml files in {path}")


def _side(label: str, records: list[EnumRecord], view: View) -> Side:
    return Side(label, [enum for record in records if (enum := view.apply(record))])
