"""The bundled specs with the user's overlays on top."""

from __future__ import annotations

import os

from gpuspec.errors import SpecError, UsageError, did_you_mean
from gpuspec.spec import BUNDLED_SPECS
from gpuspec.spec.cache import DirectoryCache
from gpuspec.spec.folders import clashes, spec_files
from gpuspec.spec.versions import View, family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from gpuspec.spec.record import EnumRecord

_EVERY_API = "*"


def overlay_paths(paths: Iterable[str | os.PathLike[str]] = ()) -> list[str]:
    """GPUSPEC_PATH and then `paths`, weakest first. As in PATH, an earlier entry wins there."""
    listed = reversed(os.environ.get("GPUSPEC_PATH", "").split(os.pathsep))
    return [os.path.expanduser(path) for path in (*filter(None, listed), *paths)]


def read_folder(path: str | os.PathLike[str], *, bundled: bool = False) -> list[EnumRecord]:
    """The enums of one folder or file alone. SpecError lists the mistakes of all its files."""
    return _read_each([os.fspath(path)], bundled)


def _read_each(paths: list[str], bundled: bool) -> list[EnumRecord]:
    """The paths share their directories' caches: saving one for each file would be quadratic."""
    caches: dict[str, DirectoryCache] = {}
    enums, problems = [], []
    for path in paths:
        records = []
        try:
            files = spec_files(path)
        except SpecError as error:
            problems += error.problems
            continue
        for directory, file in map(os.path.split, files):
            if directory not in caches:
                caches[directory] = DirectoryCache(directory, bundled)
            try:
                records.append(caches[directory].record(file))
            except SpecError as error:
                problems += error.problems
        problems += clashes(records)
        enums += records
    for cache in caches.values():
        cache.save()
    if problems:
        raise SpecError(problems)
    return enums


class Registry:
    """Finds enums by name. Overlays are read at once, bundled files when first needed."""

    def __init__(self, paths: Iterable[str | os.PathLike[str]] = ()) -> None:
        self._overlaid = {r.qualified: r for r in _read_each(overlay_paths(paths), bundled=False)}
        self._overlaid_by_name = _by_name(self._overlaid.values())
        self._caches: dict[str, DirectoryCache] = {}
        self._enums: list[EnumRecord] | None = None
        self._indexes: dict[str, dict[tuple[str, str], list[EnumRecord]]] = {}

    def enums(self) -> list[EnumRecord]:
        """Every enum with its whole history, sorted by API and name."""
        if self._enums is None:
            self._enums = _merged(read_folder(BUNDLED_SPECS, bundled=True), self._overlaid.values())
        return self._enums

    def names(self, api: str, view: View) -> list[str]:
        """Every name under which an enum of the API imports. Reads that API's folder alone."""
        if api not in self._indexes:
            folder = os.path.join(BUNDLED_SPECS, api)
            bundled = read_folder(folder, bundled=True) if os.path.isdir(folder) else []
            overlaid = (record for record in self._overlaid.values() if record.api == api)
            self._indexes[api] = _by_name(_merged(bundled, overlaid))
        return [
            name
            for (owner, name), records in self._indexes[api].items()
            if owner == api and any(map(view.apply, records))
        ]

    def apis(self) -> list[str]:
        return sorted({record.api for record in self.enums()})

    def has_api(self, api: str) -> bool:
        return (
            any(record.api == api for record in self._overlaid.values())
            or family_of(api) is not None
            or api in self.apis()
        )

    def overlays(self) -> list[tuple[EnumRecord, bool]]:
        """Each enum from an overlay, and whether it replaces a bundled one."""
        return [
            (record, self._bundled_file(record.api, f"{record.name}.yaml") is not None)
            for record in self._overlaid.values()
        ]

    def find(self, api: str, name: str, view: View | None = None) -> EnumRecord | None:
        """The enum with this name, C name or alias, with its whole history.

        Of several, one that the view has wins, and then the one whose own name it is.
        """
        view = view or View()
        fallback = None
        for record in self._candidates(api, name):
            if view.apply(record):
                return record
            fallback = fallback or record
        return fallback

    def select(
        self, names: Iterable[str] = (), api: str | None = None, view: View | None = None
    ) -> list[EnumRecord]:
        """The enums that a user typed, as `CUresult` or `cuda.CUresult`; no names means all."""
        if api is not None and not self.has_api(api):
            known = self.apis()
            mend = did_you_mean(api, known) or f"; use one of {', '.join(known)}"
            raise UsageError(f"unknown API {api!r}{mend}")
        chosen = {r.qualified: r for r in (self._typed(name, api, view) for name in names)}
        return list(chosen.values()) or [r for r in self.enums() if api in (None, r.api)]

    def whereabouts(self, name: str) -> str:
        """The tail of an error message for a name of another API's enum, or of a variant."""
        for record in self.enums():
            if name in record.names:
                return f"; did you mean {record.api}.{name}?"
        owner = next((record for record in self.enums() if record.variant(name)), None)
        return f"; it is a variant of {owner.qualified}" if owner else ""

    def _typed(self, text: str, only_api: str | None, view: View | None) -> EnumRecord:
        prefix, _, name = text.rpartition(".")
        apis = [api for api in ([prefix] if prefix else self.apis()) if only_api in (None, api)]
        found = [record for api in apis if (record := self.find(api, name, view))]
        pool = [] if found else [record for record in self.enums() if record.api in apis]
        found += [record for record in pool if name.lower() in map(str.lower, record.names)]
        if len(found) > 1:
            choices = " or ".join(record.qualified for record in found)
            raise UsageError(f"{text} is ambiguous; write {choices}")
        if not found:
            where = f" in {only_api}" if only_api else ""
            mend = self.whereabouts(name) or did_you_mean(
                name, (known for record in pool or self.enums() for known in record.names)
            )
            raise UsageError(f"unknown enum {text!r}{where}{mend or '; see `gpuspec list`'}")
        return found[0]

    def _candidates(self, api: str, name: str) -> Iterator[EnumRecord]:
        """Likely files first, so that importing one enum reads one file, not the registry."""
        if api in self._indexes:
            yield from self._indexes[api].get((api, name), ())
        elif self._enums is None and api.isidentifier() and name.isidentifier():
            own = self._overlaid.get(f"{api}.{name}") or self._bundled_file(api, f"{name}.yaml")
            if own and own.name == name:
                yield own
            yield from self._overlaid_by_name.get((api, name), ())
            for file in self._cache(api).files_naming(name):
                record = self._bundled_file(api, file)
                if record and name in record.names and record.qualified not in self._overlaid:
                    yield record
        if _EVERY_API not in self._indexes:
            self._indexes[_EVERY_API] = _by_name(self.enums())
        yield from self._indexes[_EVERY_API].get((api, name), ())

    def _cache(self, api: str) -> DirectoryCache:
        if api not in self._caches:
            self._caches[api] = DirectoryCache(os.path.join(BUNDLED_SPECS, api), bundled=True)
        return self._caches[api]

    def _bundled_file(self, api: str, file: str) -> EnumRecord | None:
        if not os.path.isfile(os.path.join(BUNDLED_SPECS, api, file)):
            return None
        cache = self._cache(api)
        record = cache.record(file)
        cache.save()
        return record if record.api == api else None


def _merged(bundled: Iterable[EnumRecord], overlaid: Iterable[EnumRecord]) -> list[EnumRecord]:
    merged = {record.qualified: record for record in (*bundled, *overlaid)}
    return sorted(merged.values(), key=lambda record: (record.api, record.name))


def _by_name(records: Iterable[EnumRecord]) -> dict[tuple[str, str], list[EnumRecord]]:
    """For each name, its enums: the one whose own name it is, then overlays, then the rest."""
    index: dict[tuple[str, str], list[EnumRecord]] = {}
    for record in sorted(records, key=lambda record: record.bundled):
        for name in record.names:
            rivals = index.setdefault((record.api, name), [])
            rivals.insert(0 if name == record.name else len(rivals), record)
    return index
