"""Spec files on disk: finding them, reading them, and the rule that binds a folder."""

from __future__ import annotations

import os

from gpuspec.errors import Problem, SpecError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gpuspec.spec.record import EnumRecord

MAX_BYTES = 8 * 1024 * 1024


def spec_files(path: str) -> list[str]:
    """The file itself, or every YAML file under the folder that is not hidden."""
    if not os.path.exists(path):
        raise SpecError([Problem(path, 0, 0, "no such file or folder")])
    return _walk(path, set()) if os.path.isdir(path) else [path]


def _walk(folder: str, visited: set[str]) -> list[str]:
    real = os.path.realpath(folder)
    if real in visited:
        return []
    visited.add(real)
    files = []
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir():
                files += _walk(entry.path, visited)
            # Reading a pipe would hang, but a dangling link is worth an error.
            elif entry.name.lower().endswith((".yaml", ".yml")) and (
                entry.is_file() or not os.path.exists(entry.path)
            ):
                files.append(entry.path)
    except OSError as error:
        raise _unreadable(folder, error) from None
    return files


def read_source(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as stream:
            # Asking for the limit at once would allocate it for every small file.
            source = bytearray()
            while len(source) <= MAX_BYTES and (part := stream.read(65536)):
                source += part
    except OSError as error:
        raise _unreadable(path, error) from None
    if len(source) > MAX_BYTES:
        raise SpecError([Problem(path, 1, 1, "the file is larger than 8 MiB; split the enum")])
    return bytes(source)


def _unreadable(path: str, error: OSError) -> SpecError:
    return SpecError([Problem(error.filename or path, 0, 0, f"cannot read it: {error.strerror}")])


def clashes(records: list[EnumRecord]) -> list[Problem]:
    """Enums of one folder that are defined twice, or that claim the same further name."""
    problems = []
    owners: dict[tuple[str, str, bool], EnumRecord] = {}
    for record in records:
        # A removed enum has given its further names up.
        for name in record.names[: 1 if record.removed else None]:
            is_own = name == record.name
            first = owners.setdefault((record.api, name, is_own), record)
            if first is not record:
                clash = "is already defined in" if is_own else "is already a name of the enum in"
                message = f"{record.api}.{name} {clash} {first.path}; rename or remove one"
                problems.append(Problem(record.path, record.line, 1, message))
                break
    return problems
