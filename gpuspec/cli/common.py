"""The options and output that the commands share."""

from __future__ import annotations

import os
import sys
from enum import IntEnum

from gpuspec.errors import UsageError
from gpuspec.files import write_whole
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Iterable, Sequence
    from typing import TextIO

    from gpuspec.spec.record import EnumRecord

_OVERLAYS_NAMED = 12


class Exit(IntEnum):
    OK = 0
    FINDING = 1
    USAGE = 2
    INCOMPLETE = 3


def add_spec_options(parser: ArgumentParser, versions: bool = True) -> None:
    parser.add_argument(
        "--specs",
        action="append",
        default=[],
        metavar="DIR",
        help="overlay a folder or file of specs on the bundled ones (repeatable; the last wins)",
    )
    if versions:
        parser.add_argument("--cuda", metavar="VERSION", help="use the specs as of this CUDA")
        parser.add_argument("--opencl", metavar="VERSION", help="use the specs as of this OpenCL")


def add_scope_options(parser: ArgumentParser, verb: str) -> None:
    parser.add_argument(
        "--in",
        dest="within",
        action="append",
        default=[],
        metavar="ENUM",
        help=f"{verb} this enum alone (repeatable)",
    )
    parser.add_argument("--api", help=f"{verb} one API alone")


def add_output_options(parser: ArgumentParser, formats: Sequence[str] = ()) -> None:
    if formats:
        parser.add_argument(
            "--format", choices=formats, default=formats[0], help=f"default: {formats[0]}"
        )
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to stdout")


def open_registry(args: Namespace) -> Registry:
    """The specs that the options ask for. Says what the overlays changed."""
    registry = Registry(args.specs)
    overlays = registry.overlays()
    for verb, wanted in (("replaces", True), ("adds", False)):
        names = [record.qualified for record, replaces in overlays if replaces == wanted]
        if names:
            more = len(names) - _OVERLAYS_NAMED
            rest = f" and {more} more (see `gpuspec list`)" if more > 0 else ""
            note(f"overlay {verb} {', '.join(names[:_OVERLAYS_NAMED])}{rest}")
    if args.specs and not overlays:
        note(f"no .yaml or .yml files in {', '.join(args.specs)}; using the bundled specs alone")
    return registry


def view_of(args: Namespace) -> View:
    return View(args.cuda, args.opencl)


def explain_absent(view: View, absent: list[EnumRecord], total: int) -> None:
    """Refuse a view that has none of the enums, and say how many it does not cover."""
    if absent and len(absent) == total:
        raise UsageError(view.why_absent(absent[0]))
    if uncovered := [record for record in absent if not view.covers(record)]:
        note(f"left out {count(len(uncovered), 'enum')}: {view.why_absent(uncovered[0])}")


def emit(args: Namespace, text: str | bytes) -> None:
    """Write a command's result to --output or stdout. Bytes go out exactly as they are."""
    if isinstance(text, str) and text and not text.endswith("\n"):
        text += "\n"
    if args.output and args.output != "-":
        data = text.encode(errors="backslashreplace") if isinstance(text, str) else text
        write_whole(args.output, data)
    else:
        _write(sys.stdout, text)


def emit_json(args: Namespace, data: object) -> None:
    import json

    emit(args, json.dumps(data, indent=2))


def note(text: str) -> None:
    """Say something beside the result, on stderr."""
    _write(sys.stderr, "".join(f"{printable(line)}\n" for line in text.split("\n")))


def _write(stream: TextIO | None, text: str | bytes) -> None:
    if stream is None:
        return
    try:
        if isinstance(text, str):
            stream.write(text)
        else:
            stream.buffer.write(text)
        stream.flush()
    except OSError as error:
        # Python would try the failed write again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader that has seen enough, like `head`, does not change the command's verdict.
        if not isinstance(error, BrokenPipeError) and stream is sys.stdout:
            raise OSError(error.errno, error.strerror, "stdout") from None


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u00a0" else ascii(c)[1:-1] for c in text)


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def value_text(enum: EnumRecord, value: object) -> str:
    """Decimal, and hex too where headers and documentation use it."""
    if isinstance(value, int) and value > (9 if enum.is_flags else 2047):
        return f"{value} (0x{value:X})"
    return str(value)


def table(rows: Iterable[Sequence[object]]) -> str:
    """Rows as aligned columns. Importing rich for this would take longer than a lookup."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths: dict[int, int] = {}
    for row in cells:
        for column, cell in enumerate(row):
            # One huge cell must not pad every other row.
            widths[column] = max(widths.get(column, 0), min(len(cell), 80))
    return "\n".join(
        "  ".join(cell.ljust(widths[n]) for n, cell in enumerate(row) if widths[n]).rstrip()
        for row in cells
    )
