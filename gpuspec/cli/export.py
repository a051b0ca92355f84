"""gpuspec export"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gpuspec.cli.common import (
    Exit,
    add_spec_options,
    emit,
    explain_absent,
    note,
    open_registry,
    view_of,
)
from gpuspec.errors import UsageError
from gpuspec.export import c_header, json_model, rust_source, stub_files
from gpuspec.export.stubs import PACKAGE, generated_stubs, package_stub
from gpuspec.files import write_whole
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.versions import View


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", choices=("rust", "c", "json", "stubs"))
    parser.add_argument("enums", nargs="*", default=[], metavar="ENUM", help="default: every enum")
    parser.add_argument("--api", help="only the enums of this API")
    add_spec_options(parser)
    parser.add_argument("--prefix", default="", help="c: put this before every declared name")
    parser.add_argument(
        "-o", "--output", metavar="PATH", help="write this file, or for stubs into this folder"
    )
    parser.add_argument(
        "--install", action="store_true", help="stubs: refresh those of the installed package"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if the output is out of date"
    )


def run(args: Namespace) -> int:
    output = Path(args.output) if args.output and args.output != "-" else None
    _check_usage(args, output)
    view = view_of(args)
    records = _select(args, view)
    if args.target == "stubs":
        stubs = stub_files(records, view)
        if args.install or (output and output.suffix != ".pyi"):
            return _deliver_stubs(args, output or PACKAGE, stubs)
        if output and len(stubs) > 1:
            raise UsageError("a .pyi file holds one API; add --api, or give --output a folder")
        text = "\n".join(stubs.values())
    elif args.target == "c":
        text = c_header(records, view, args.prefix)
    else:
        text = (rust_source if args.target == "rust" else json_model)(records, view)
    if output and args.check:
        return _check({output: text})
    emit(args, text.encode())
    return Exit.OK


def _check_usage(args: Namespace, output: Path | None) -> None:
    if args.prefix and args.target != "c":
        raise UsageError("--prefix is for the c target")
    if args.install and args.target != "stubs":
        raise UsageError("--install is for the stubs target")
    if args.install and (args.output or args.enums):
        raise UsageError("--install refreshes whole APIs in place; drop --output and any ENUM")
    if args.check and not (output or args.install):
        raise UsageError("--check needs the file to compare with; add --output")


def _select(args: Namespace, view: View) -> list[EnumRecord]:
    records = open_registry(args).select(args.enums, args.api, view)
    # Without a version, JSON keeps what was removed.
    keeps_all = args.target == "json"
    absent = [
        r for r in records if not view.apply(r) and (view.version_for(r.api) or not keeps_all)
    ]
    if absent and args.enums:
        raise UsageError(view.why_absent(absent[0]))
    explain_absent(view, absent, len(records))
    return records


def _deliver_stubs(args: Namespace, folder: Path, stubs: dict[str, str]) -> int:
    if folder.name != "gpuspec":
        folder /= "gpuspec"
    if not (folder / "__init__.py").exists():
        stubs = stubs | {"__init__.pyi": package_stub()}
    wanted: dict[Path, str | None] = {folder / name: text for name, text in stubs.items()}
    if not (args.enums or args.api):
        # The stub of an API that is gone would let its imports pass.
        wanted = dict.fromkeys(generated_stubs(folder)) | wanted
    if args.check:
        return _check(wanted)
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in wanted.items():
        if text is None:
            path.unlink()
            note(f"removed {path}: the specs have no such API")
        else:
            write_whole(path, text.encode())
    note(f"wrote {', '.join(stubs)} in {folder}")
    return Exit.OK


def _check(wanted: dict[Path, str | None]) -> int:
    """None stands for a file that should not exist."""
    status = Exit.OK
    for path, text in wanted.items():
        # Reading as text forgives the CRLF and BOM that a Windows checkout may add.
        found = path.read_text("utf-8-sig", "replace") if path.exists() else None
        if found != text:
            state = "missing" if found is None else "out of date"
            note(f"{path} is {state}; run this command without --check")
            status = Exit.FINDING
    return status
