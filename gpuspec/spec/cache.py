"""Records kept on disk, so that an unchanged file is not validated again.

An entry holds the YAML's own bytes and is used only while the file still has exactly those, so it
cannot go stale. It is plain data: nothing in it is ever run.

A cache file is the size of its index, the index, and the entries, each sealed with a checksum of
its own: importing one enum reads one entry.
"""

from __future__ import annotations

import marshal
import os
from _imp import source_hash  # The hash of .pyc files; loading zlib would add a tenth to an import.

from gpuspec.spec import SCHEMA_FILE
from gpuspec.spec.folders import read_source
from gpuspec.spec.record import EnumRecord, VariantRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PREBUILT_NAME = ".cache"
_HERE = os.path.dirname(os.path.abspath(__file__))
# Whatever decides which record a file gives: a change to any of them voids the cache.
_PIPELINE = ("cache", "integers", "model", "pipeline", "reader", "record", "rules", "shape")
_STAMP = b"".join(
    source_hash(0, read_source(path))
    for path in (SCHEMA_FILE, *(os.path.join(_HERE, f"{module}.py") for module in _PIPELINE))
)
# The oldest supported Python writes this version, and every later one reads it.
_MARSHAL_VERSION = 4


def _seal(data: object) -> bytes:
    payload = marshal.dumps(data, _MARSHAL_VERSION)  # type: ignore[arg-type]
    return source_hash(0, _STAMP + payload) + payload


def _unseal(sealed: bytes) -> Any:
    checksum, payload = sealed[:8], sealed[8:]
    return marshal.loads(payload) if checksum == source_hash(0, _STAMP + payload) else None


def _read_part(path: str, start: int, size: int) -> bytes:
    try:
        with open(path, "rb", buffering=0) as stream:
            stream.seek(start)
            return stream.read(size)
    except OSError:
        return b""


def _user_cache_file(directory: str) -> str | None:
    folder = os.environ.get("GPUSPEC_CACHE_DIR")
    if not folder:
        base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = os.path.join(base or os.path.expanduser("~/.cache"), "gpuspec")
        if not os.path.isabs(folder):
            return None
    # Two installations that share an overlay must not overwrite each other's entries.
    key = source_hash(0, os.fsencode(_HERE + os.path.abspath(directory)))
    return os.path.join(folder, f"{key.hex()}.cache")


class DirectoryCache:
    """The records of the spec files in one directory."""

    def __init__(self, directory: str, bundled: bool) -> None:
        self._directory = directory
        self._bundled = bundled
        self._user_file = _user_cache_file(directory)
        # For each spec file: its enum's names, and where its entry lies after the index.
        self._index: dict[str, tuple[str, int, int]] = {}
        self._fresh: dict[str, bytes] = {}
        self._unsaved = False
        prebuilt = os.path.join(directory, PREBUILT_NAME) if bundled else None
        for path in filter(None, (self._user_file, prebuilt)):
            size = int.from_bytes(_read_part(path, 0, 3))
            if size and (index := _unseal(_read_part(path, 3, size))):
                self._index, self._stored_in, self._start = index, path, 3 + size
                break

    def files_naming(self, name: str) -> list[str]:
        """The files whose enum had this name when last seen: a hint, to be checked."""
        word = f" {name} "
        return [file for file, (names, _, _) in list(self._index.items()) if word in names]

    def record(self, file: str) -> EnumRecord:
        path = os.path.join(self._directory, file)
        source = read_source(path)
        entry = _unseal(self._entry(file))
        if entry is None or entry[0] != source:
            from gpuspec.spec.pipeline import compile_spec

            record = compile_spec(source, path)
            rows = tuple(variant.row() for variant in record.variants)
            # Without path and bundled, the last two fields: a wheel's cache moves with it.
            entry = (source, *record.replace(variants=rows).row()[:-2])
            self._fresh[file] = _seal(entry)
            self._index[file] = (f" {' '.join(record.names)} ", 0, 0)
            self._unsaved = True
        _, api, name, repr_, rows, *rest = entry
        rest += [path, self._bundled]
        return EnumRecord(api, name, repr_, tuple([VariantRecord(*row) for row in rows]), *rest)

    def _entry(self, file: str) -> bytes:
        if file in self._fresh or file not in self._index:
            return self._fresh.get(file, b"")
        _, offset, size = self._index[file]
        return _read_part(self._stored_in, self._start + offset, size)

    def dump(self) -> bytes:
        index, entries = {}, bytearray()
        for file, (names, _, _) in list(self._index.items()):
            if os.path.exists(os.path.join(self._directory, file)):
                # Saving replaces the file that the offsets point into.
                entry = self._fresh[file] = self._entry(file)
                index[file] = (names, len(entries), len(entry))
                entries += entry
        sealed = _seal(index)
        return (len(sealed) % 2**24).to_bytes(3) + sealed + entries

    def save(self) -> None:
        if not (self._unsaved and self._user_file):
            return
        from contextlib import suppress

        from gpuspec.files import write_whole

        self._unsaved = False
        # With nowhere to write, gpuspec is slower but just as right.
        with suppress(OSError):
            os.makedirs(os.path.dirname(self._user_file), mode=0o700, exist_ok=True)
            write_whole(self._user_file, self.dump())
