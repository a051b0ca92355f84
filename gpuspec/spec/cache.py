"""Records kept on disk, so that an unchanged file is not validated again.

An entry holds the YAML's own bytes and is used only while the file still has exactly those, so it
cannot go stale. It is plain data: nothing in it is ever run.
"""

from __future__ import annotations

import marshal
import os
from zlib import crc32

from gpuspec.spec import SCHEMA_FILE
from gpuspec.spec.folders import read_source
from gpuspec.spec.record import EnumRecord, VariantRecord

_HERE = os.path.dirname(os.path.abspath(__file__))
# Whatever decides which record a file gives: a change to any of them voids the cache.
_PIPELINE = ("cache", "integers", "model", "pipeline", "reader", "record", "rules", "shape")
# The oldest supported Python writes this version, and every later one reads it.
_MARSHAL_VERSION = 4
PREBUILT_NAME = ".cache"


def _pipeline_stamp() -> int:
    stamp = crc32(read_source(SCHEMA_FILE))
    for module in _PIPELINE:
        stamp = crc32(read_source(os.path.join(_HERE, module + ".py")), stamp)
    return stamp


_STAMP = _pipeline_stamp()


def _checksum(payload: bytes) -> bytes:
    return crc32(payload, _STAMP).to_bytes(4)


def _user_cache_file(directory: str) -> str | None:
    folder = os.environ.get("GPUSPEC_CACHE_DIR")
    if not folder:
        base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = os.path.join(base or os.path.expanduser("~/.cache"), "gpuspec")
        if not os.path.isabs(folder):
            return None
    # Two installations that share an overlay must not overwrite each other's entries.
    key = crc32(os.fsencode(_HERE + os.path.abspath(directory)))
    return os.path.join(folder, f"{key:08x}.cache")


def _read_entries(path: str | None) -> dict[str, tuple[bytes, tuple[str, ...], bytes]]:
    if path is None:
        return {}
    try:
        with open(path, "rb") as stream:
            checksum, payload = stream.read(4), stream.read()
    except OSError:
        return {}
    return marshal.loads(payload) if payload and checksum == _checksum(payload) else {}


class DirectoryCache:
    """The records of the spec files in one directory."""

    def __init__(self, directory: str, bundled: bool) -> None:
        self._directory = directory
        self._bundled = bundled
        self._file = _user_cache_file(directory)
        # Only a wheel's own folders are trusted to come with a cache.
        prebuilt = os.path.join(directory, PREBUILT_NAME) if bundled else None
        self._entries = _read_entries(self._file) or _read_entries(prebuilt)
        self._changed = False

    def files_naming(self, name: str) -> list[str]:
        """The files whose enum had this name when last seen: a hint, to be checked."""
        return [file for file, (_, names, _) in list(self._entries.items()) if name in names]

    def record(self, file: str) -> EnumRecord:
        path = os.path.join(self._directory, file)
        source = read_source(path)
        entry = self._entries.get(file)
        if entry is None or entry[0] != source:
            from gpuspec.spec.pipeline import compile_spec

            record = compile_spec(source, path)
            rows = tuple(variant.row() for variant in record.variants)
            # Without path and bundled, the last two fields: a wheel's cache moves with it.
            packed = marshal.dumps(record.replace(variants=rows).row()[:-2], _MARSHAL_VERSION)
            entry = self._entries[file] = (source, record.names, packed)
            self._changed = True
        api, name, repr_, rows, *rest = marshal.loads(entry[2])
        rest += [path, self._bundled]
        variants = tuple([VariantRecord(*row) for row in rows])
        return EnumRecord(api, name, repr_, variants, *rest)

    def dump(self) -> bytes:
        entries = {
            file: entry
            for file, entry in list(self._entries.items())
            if os.path.exists(os.path.join(self._directory, file))
        }
        payload = marshal.dumps(entries, _MARSHAL_VERSION)
        return _checksum(payload) + payload

    def save(self) -> None:
        if not (self._changed and self._file):
            return
        from contextlib import suppress

        from gpuspec.files import write_whole

        self._changed = False
        # With nowhere to write, gpuspec is slower but just as right.
        with suppress(OSError):
            os.makedirs(os.path.dirname(self._file), mode=0o700, exist_ok=True)
            write_whole(self._file, self.dump())
