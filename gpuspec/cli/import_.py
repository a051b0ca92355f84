"""gpuspec import: C headers or cl.xml -> spec files."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from gpuspec.cli.common import Exit, add_output_options, count, emit, emit_json, note, printable
from gpuspec.errors import UsageError
from gpuspec.importers.found import Reading
from gpuspec.importers.merge import MergePlan, existing_specs, plan_merge, write_plan
from gpuspec.importers.words import some_of
from gpuspec.spec.model import API_PATTERN, VERSION_PATTERN
from gpuspec.spec.record import EnumRecord

_CXX_SUFFIXES = {".hpp", ".hh", ".hxx", ".h++", ".cuh"}
_CUDA_HEADERS = {
    "cuda": r"cuda(GL|EGL|VDPAU|Profiler)?",
    "cudart": r"cuda_(runtime\w*|\w+_interop)|(builtin|driver|library|surface|texture)_types",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", type=Path, metavar="SOURCE", help="C or C++ headers, or one cl.xml")
    add("--into", required=True, type=Path, metavar="DIR", help="the folder to fill or merge into")
    add("--dry-run", action="store_true", help="say what would change and write nothing")
    add_output_options(parser, ("text", "json"))

    add = parser.add_argument_group("for headers").add_argument
    add("--api", help="the specs' api (default: from the first header's name)")
    add("--release", metavar="VERSION", help="the headers' version, to keep changes as history")
    add("--complete", action="store_true", help="mark enums that the headers lack as removed")
    add(
        "--defines",
        action="append",
        default=[],
        metavar="NAME=PATTERN",
        help="make an enum of the macros that match, as in OpenFlags='MY_O_*,MY_SYNC'",
    )
    add("-I", action="append", default=[], dest="includes", metavar="DIR", help="as for a compiler")
    add("-D", action="append", default=[], dest="macros", metavar="MACRO", help="as for a compiler")
    add("--language", choices=("c", "c++"), help="default: from the file names")


def run(args: argparse.Namespace) -> int:
    for source in args.sources:
        if not source.is_file():
            raise UsageError(f"{source} is {'a folder' if source.is_dir() else 'not a file'}")
    if args.release and not re.fullmatch(VERSION_PATTERN, args.release):
        raise UsageError(f"--release takes a version such as 2.0, not {args.release!r}")
    if args.complete and not args.release:
        raise UsageError("--complete needs --release, to say when the missing enums went")

    is_xml = any(source.suffix.lower() == ".xml" for source in args.sources)
    reading = (_read_xml if is_xml else _read_headers)(args, existing_specs(args.into))
    plan = plan_merge(args.into, reading, args.release, args.complete)
    if not args.dry_run:
        write_plan(plan)
    _report(args, reading, plan, is_xml)
    return Exit.OK


def _read_xml(args: argparse.Namespace, existing: Sequence[EnumRecord]) -> Reading:
    from gpuspec.importers.clxml import read_clxml

    if len(args.sources) > 1:
        raise UsageError("import cl.xml on its own, and headers in another run")
    if args.release or args.defines or args.api not in (None, "opencl"):
        raise UsageError("--api, --release and --defines are for headers; cl.xml states its own")
    return read_clxml(args.sources[0], existing)


def _read_headers(args: argparse.Namespace, existing: Sequence[EnumRecord]) -> Reading:
    if find_spec("clang") is None:
        raise UsageError("reading headers needs libclang: pip install 'gpuspec[import]'")
    from gpuspec.importers.headers import Family, read_headers

    families = []
    for text in args.defines:
        name, _, patterns = text.partition("=")
        if not (name.isidentifier() and patterns):
            raise UsageError(
                f"--defines takes NAME=PATTERN, as in OpenFlags='MY_O_*', not {text!r}"
            )
        families.append(Family(name, tuple(part.strip() for part in patterns.split(","))))
    is_cxx = any(source.suffix.lower() in _CXX_SUFFIXES for source in args.sources)
    compiler_args = [
        f"-x{args.language or ('c++' if is_cxx else 'c')}",
        *(f"-I{folder}" for folder in args.includes),
        *(f"-D{macro}" for macro in args.macros),
    ]
    api = args.api or _api_of(args.sources[0])
    if not re.fullmatch(API_PATTERN, api):
        raise UsageError(f"{api!r} cannot be an api; give --api a lower-case name such as mylib")
    reading = read_headers(args.sources, api, existing, families, compiler_args)
    for family in families:
        if not any(family.name in enum.names for enum in reading.enums):
            raise UsageError(f"no integer macro matches {','.join(family.patterns)}")
    return reading


def _api_of(header: Path) -> str:
    known = (api for api, pattern in _CUDA_HEADERS.items() if re.fullmatch(pattern, header.stem))
    return next(known, re.sub(r"\W", "_", header.stem.lower()))


def _report(args: argparse.Namespace, reading: Reading, plan: MergePlan, is_xml: bool) -> None:
    if args.format == "json":
        report = {
            "format": 1,
            "dry_run": args.dry_run,
            "changes": [asdict(change) for change in plan.changes],
            "files": [str(path) for path in plan.files],
            "kept": plan.kept,
            "notes": reading.notes,
        }
        emit_json(args, report)
        return
    for text in reading.notes:
        note(text)
    if plan.kept:
        advice = "; a later --release marks such variants removed, and --complete such enums"
        note(f"kept what the source lacks: {some_of(plan.kept)}{'' if is_xml else advice}")
    verb = "would write" if args.dry_run else "wrote"
    outcome = f"{verb} {count(len(plan.files), 'file')}" if plan.files else "nothing to change"
    summary = f"Read {count(len(reading.enums), 'enum')}; {outcome} in {args.into}"
    emit(args, "\n".join(printable(str(line)) for line in (*plan.changes, summary)))
