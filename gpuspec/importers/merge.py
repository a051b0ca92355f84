"""Merge what a reader found into a folder of specs: plan first, then write all or nothing."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from gpuspec.errors import SpecError, UsageError
from gpuspec.files import write_whole
from gpuspec.importers.found import Change, FoundEnum, Reading
from gpuspec.importers.pairing import pair_up
from gpuspec.importers.spelling import spell_enum
from gpuspec.importers.update import SpecUpdate
from gpuspec.spec.folders import clashes
from gpuspec.spec.pipeline import compile_spec
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.registry import read_folder
from gpuspec.spec.versions import version_key

_SHOWN = 8


@dataclass
class MergePlan:
    files: dict[Path, bytes] = field(default_factory=dict)  # only those that change
    changes: list[Change] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # in the specs, but not in the source


def existing_specs(folder: Path) -> list[EnumRecord]:
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file; name the folder that holds the specs")
    return read_folder(folder) if folder.exists() else []


def plan_merge(
    folder: Path, reading: Reading, release: str | None = None, complete: bool = False
) -> MergePlan:
    """Work out and validate the new text of every file, writing nothing.

    Differences are dated `release`, if given. `complete` says that the reading covers its whole
    API, so that an enum which it lacks is gone.
    """
    apis = {enum.api for enum in reading.enums}
    records = [record for record in existing_specs(folder) if record.api in apis]
    pairs = pair_up(reading.enums, records)
    plan = MergePlan()

    # A source seen for the first time shows what exists, but not since when.
    since = release if any(pairs) else None
    updates = []
    for found, record in zip(reading.enums, pairs, strict=True):
        if record is None:
            _add_enum(plan, folder, records, replace(found, since=found.since or since))
        else:
            updates.append(SpecUpdate(record, release))
            updates[-1].follow(found)

    paired = {record.name for record in pairs if record}
    absent = []
    for record in records:
        if record.name in paired or record.is_string or not record.as_of(release):
            continue
        if complete and release not in (None, record.since):
            updates.append(SpecUpdate(record, release))
            updates[-1].retire()
        else:
            absent.append(record.name)

    for update in updates:
        if update.changes:
            plan.changes += update.changes
            plan.files[Path(update.record.path)] = update.result()
    plan.kept = [f"{update.record.name}.{name}" for update in updates for name in update.kept]
    plan.kept += absent if any(pairs) else []

    if release:
        _refuse_rewriting_history(plan, records, release)
    _validate(plan, records)
    return plan


def write_plan(plan: MergePlan) -> None:
    """If a write fails, or is interrupted, the earlier ones are undone."""
    with ExitStack() as undo:
        for path, source in plan.files.items():
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            if path.exists():
                undo.callback(_restore, path, path.read_bytes())
            else:
                undo.callback(path.unlink, missing_ok=True)
            write_whole(path, source)
        undo.pop_all()


def _restore(path: Path, source: bytes) -> None:
    if path.read_bytes() != source:
        write_whole(path, source)


def _add_enum(
    plan: MergePlan, folder: Path, records: Sequence[EnumRecord], found: FoundEnum
) -> None:
    siblings = (Path(record.path).parent for record in records if record.api == found.api)
    home = next(siblings, folder / found.api)
    path = home / f"{found.name}.yaml"
    if path.exists():
        raise UsageError(f"{path} is in the way of the new enum {found.name}; rename that file")
    schema = folder.absolute().parent / "schema" / "enum.schema.json"
    link = Path(os.path.relpath(schema, home)).as_posix() if schema.exists() else None
    plan.files[path] = spell_enum(found, link).encode()
    plan.changes.append(Change(f"{found.api}.{found.name}", None, "new"))


def _refuse_rewriting_history(plan: MergePlan, records: Sequence[EnumRecord], release: str) -> None:
    versions = {version for record in records for version in (record.since, record.removed)}
    for variant in (variant for record in records for variant in record.variants):
        versions.update((variant.since, variant.removed), dict(variant.was))
    newest = max((release, *filter(None, versions)), key=version_key)
    if plan.changes and newest != release:
        differences = "".join(f"\n  {change}" for change in plan.changes[:_SHOWN])
        raise UsageError(
            f"the specs already hold history up to {newest}, and these headers are not what they "
            f"say of {release}; import releases oldest first. Nothing was written:{differences}"
        )


def _validate(plan: MergePlan, records: Sequence[EnumRecord]) -> None:
    try:
        written = [compile_spec(source, str(path)) for path, source in plan.files.items()]
        untouched = [record for record in records if Path(record.path) not in plan.files]
        if problems := clashes(untouched + written):
            raise SpecError(problems)
    except SpecError as error:
        raise UsageError(
            f"the import would leave an invalid spec, so nothing was written:\n{error}"
        ) from error
