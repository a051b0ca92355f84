"""Find the source files under some paths, as git would, and read them."""

import io
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gpuspec.audit.languages import Language, language_of
from gpuspec.audit.results import UnusableFileError
from gpuspec.errors import UsageError

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MAX_BYTES = 8 << 20

# Each ignore file with the absolute folder it rules, innermost last.
_Rules = tuple[tuple[str, "GitIgnoreSpec"], ...]
_OnSkip = Callable[[str, str], None]


def find_sources(paths: Iterable[str], on_skip: _OnSkip) -> Iterator[tuple[str, str, Language]]:
    """Yield each file once: its path, the part of that below the path given, and its language."""
    paths = list(paths)
    for path in paths:
        if not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder")
    seen: set[str] = set()
    for top in paths:
        is_folder = os.path.isdir(top)
        for path in _walk(top, on_skip) if is_folder else [top]:
            language = language_of(path)
            if language and (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                below = path[len(top) :] if is_folder else os.path.basename(path)
                yield os.path.normpath(path), below, language
            elif not language and not is_folder:
                on_skip(path, "not in a language that audit reads")


def read_source(path: str) -> bytes:
    """The file as UTF-8, with plain spaces and line ends."""
    if not os.path.isfile(path):
        raise UnusableFileError("not a regular file")
    if os.path.getsize(path) > MAX_BYTES:
        raise UnusableFileError(f"larger than {MAX_BYTES >> 20} MiB")
    text = _read_text(path)
    if "\0" in text:
        raise UnusableFileError("binary")
    return text.replace("\N{NO-BREAK SPACE}", " ").encode()


def _read_text(path: str) -> str:
    data = Path(path).read_bytes()
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()


def _walk(top: str, on_skip: _OnSkip) -> Iterator[str]:
    """Links to folders are not followed, so there is no loop to fall into."""
    pending = [(top, _inherited_rules(Path(os.path.abspath(top))))]
    while pending:
        folder, rules = pending.pop()
        absolute = os.path.abspath(folder)
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            rules += _rules_of(absolute)
        except OSError as error:
            on_skip(folder, error.strerror or "unreadable")
            continue
        below = []
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if entry.name != ".git" and not _ignored(absolute, entry.name + "/", rules):
                    below.append((entry.path, rules))
            elif language_of(entry.name) and not _ignored(absolute, entry.name, rules):
                yield entry.path
        pending += reversed(below)


def _inherited_rules(folder: Path) -> _Rules:
    """The rules from above `folder`, up to the top of its repository."""
    rules: _Rules = ()
    for parent in [folder, *folder.parents]:
        if parent != folder:
            rules = _rules_of(str(parent)) + rules
        if (parent / ".git").exists():
            # Naming an ignored folder asks for it to be read.
            return () if _ignored(str(folder.parent), folder.name + "/", rules) else rules
    return ()


def _rules_of(folder: str) -> _Rules:
    files = [os.path.join(folder, name) for name in (".git/info/exclude", ".gitignore")]
    lines = [
        line for path in filter(os.path.isfile, files) for line in _read_text(path).split("\n")
    ]
    if not lines:
        return ()
    from pathspec import GitIgnoreSpec

    patterns: list[Any] = []
    for line in lines:
        # git passes over a malformed pattern too. `a/**` is what lies in `a`, not `a` itself.
        with suppress(ValueError):
            rule = line + "/*" if line.endswith("/**") else line
            patterns += GitIgnoreSpec.from_lines([rule]).patterns
    return ((folder, GitIgnoreSpec(patterns)),)


def _ignored(folder: str, name: str, rules: _Rules) -> bool:
    """A folder's name ends in a slash."""
    for base, spec in reversed(rules):
        path = os.path.join(folder, name)[len(base) :].lstrip(os.sep).replace(os.sep, "/")
        if name.endswith("/"):
            # GitIgnoreSpec ranks patterns for files, and so would let `*` beat a later `!*/`.
            matching = (rule for rule in reversed(list(spec.patterns)) if rule.match_file(path))
            verdict = next((rule.include for rule in matching), None)
        else:
            verdict = spec.check_file(path).include
        if verdict is not None:
            return verdict
    return False
