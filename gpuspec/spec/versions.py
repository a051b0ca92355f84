"""API versions, and the view of the specs as of one."""

from __future__ import annotations

from gpuspec.errors import UsageError
from gpuspec.spec import RELEASES_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gpuspec.spec.record import EnumRecord

_FAMILIES = {"cuda": "cuda", "cudart": "cuda", "nvrtc": "cuda", "opencl": "opencl"}


def version_key(version: str) -> tuple[int, ...]:
    """Order versions by number: 12.9 before 12.10, and 12 alike with 12.0 and 12.0.0."""
    parts = [int(part) for part in version.split(".")] + [0]
    while len(parts) > 2 and parts[-1] == 0:
        parts.pop()
    return tuple(parts)


def family_of(api: str) -> str | None:
    """Whose version numbers an API follows; a user's own API follows nobody's."""
    return _FAMILIES.get(api)


def releases(family: str) -> list[str]:
    """The releases whose history the specs hold for a family, oldest first."""
    return _release_table()[family]


def _release_table() -> dict[str, list[str]]:
    with open(RELEASES_FILE, encoding="utf-8-sig") as stream:
        rows = [line.partition("#")[0].partition(":") for line in stream]
    return {scope.strip(): versions.split() for scope, _, versions in rows if versions}


class View:
    """One version for each family; None is the newest."""

    def __init__(self, cuda: str | None = None, opencl: str | None = None) -> None:
        # Where a version is covered for some enums of its family alone: those enums.
        self._only: dict[str, list[str]] = {}
        self.cuda = self._covered("cuda", cuda)
        self.opencl = self._covered("opencl", opencl)

    def version_for(self, api: str) -> str | None:
        return {"cuda": self.cuda, "opencl": self.opencl}.get(_FAMILIES.get(api, ""))

    def covers(self, record: EnumRecord) -> bool:
        only = self._only.get(_FAMILIES.get(record.api, ""))
        return only is None or record.qualified in only

    def apply(self, record: EnumRecord) -> EnumRecord | None:
        """The enum as this view has it, or None where it has no such enum."""
        return record.as_of(self.version_for(record.api)) if self.covers(record) else None

    def why_absent(self, record: EnumRecord) -> str:
        """Explain a None from `apply`."""
        version = self.version_for(record.api)
        if not self.covers(record):
            return f"{record.qualified} is not covered for {version}; {_coverage(record.api)}"
        if record.removed and (not version or version_key(record.removed) <= version_key(version)):
            return f"{record.qualified} was removed in {record.removed}"
        if record.since and version:
            return f"{record.qualified} is not in {version}; it came with {record.since}"
        return f"{record.qualified} has no variants in {version or 'the newest version'}"

    def _covered(self, family: str, version: str | None) -> str | None:
        if version is None:
            return None
        if not isinstance(version, str):
            raise UsageError(f'give the {family} version as text, such as "{version}"')
        try:
            major, minor = version_key(version)[:2]
        except ValueError:
            raise UsageError(f"{version!r} is not a version; {_coverage(family)}") from None
        version = f"{major}.{minor}"
        table = _release_table()
        # Drivers report minor versions that no toolkit had (12.7), so a gap counts as covered.
        minors = [key[1] for key in map(version_key, table[family]) if key[0] == major]
        if not (minors and min(minors) <= minor <= max(minors)):
            self._only[family] = [scope for scope in _extras(family) if version in table[scope]]
            if not self._only[family]:
                raise UsageError(f"{family} {version} is not covered; {_coverage(family)}")
        return version


def _extras(family: str) -> dict[str, list[str]]:
    return {
        scope: versions
        for scope, versions in _release_table().items()
        if "." in scope and family_of(scope.partition(".")[0]) == family
    }


def _coverage(api: str) -> str:
    family = _FAMILIES[api]
    known = releases(family)
    return f"the registry covers {family} {known[0]} to {known[-1]}" + "".join(
        f", and for {scope} also {' and '.join(versions)}"
        for scope, versions in _extras(family).items()
    )
