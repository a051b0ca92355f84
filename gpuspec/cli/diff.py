"""gpuspec diff"""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from gpuspec.cli.common import (
    Exit,
    add_output_options,
    add_scope_options,
    add_spec_options,
    count,
    emit,
    emit_json,
    open_registry,
    printable,
    table,
    value_text,
    view_of,
)
from gpuspec.errors import UsageError
from gpuspec.query import sides
from gpuspec.query.diff import Change, diff


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a version (11.8, opencl:1.2) or a spec folder")
    parser.add_argument(
        "new",
        metavar="NEW",
        nargs="?",
        help="the same; if left out, a version is compared with the newest, "
        "and the registry with a folder laid over it",
    )
    add_scope_options(parser, "compare")
    parser.add_argument("--breaking", action="store_true", help="list the breaking changes alone")
    add_spec_options(parser)
    add_output_options(parser, ("text", "json"))


def run(args: Namespace) -> int:
    old, new = sides.narrowed(*_sides(args), args.within, args.api)
    changes = diff(old.enums, new.enums)
    breaking = [change for change in changes if change.breaking]
    compatible = [change for change in changes if not change.breaking]
    listed = [] if args.breaking else compatible
    compared = len({enum.qualified for enum in (*old.enums, *new.enums)})
    if args.format == "json":
        summary = {"format": 1, "old": old.label, "new": new.label, "compared": compared}
        emit_json(args, summary | {"changes": [_json(change) for change in breaking + listed]})
    else:
        verdict = f"{count(len(breaking), 'breaking change')} and {len(compatible):,} compatible"
        total = f"{old.label} -> {new.label}: {verdict if changes else 'no changes'}"
        sections = [*_section("Breaking", breaking), *_section("Compatible", listed)]
        emit(args, "\n".join([*sections, printable(f"{total} in {count(compared, 'enum')}")]))
    return Exit.FINDING if breaking else Exit.OK


def _sides(args: Namespace) -> tuple[sides.Side, sides.Side]:
    given = [args.old] if args.new is None else [args.old, args.new]
    versions = [text for text in given if sides.is_version(text)]
    if not versions:
        if args.new is None:
            return sides.overlaid(open_registry(args), args.old, view_of(args))
        if args.specs:
            raise UsageError("two folders are compared as they are; leave out --specs")
        return sides.two_folders(args.old, args.new, view_of(args))
    if versions != given:
        raise UsageError(f"give two versions or two folders; only {versions[0]} is a version")
    # `diff --cuda 11.8 12.0` reads as from 11.8 to 12.0.
    versions[:0] = [f"{name}:{at}" for name in ("cuda", "opencl") if (at := getattr(args, name))]
    if len(versions) > 2:
        raise UsageError("give two versions, as in `gpuspec diff 11.8 12.0`")
    return sides.two_versions(open_registry(args), versions[0], [*versions, None][1])


def _section(title: str, changes: list[Change]) -> list[str]:
    lines = [f"{title} changes"]
    for enum, group in groupby(changes, key=lambda change: change.enum.qualified):
        rows = ((f"    {change.kind}", _subject(change), _detail(change)) for change in group)
        lines += [f"  {enum}", table(rows)]
    return [*lines, ""] if changes else []


def _subject(change: Change) -> str:
    if change.variant:
        return change.variant.header_name
    return "the whole enum" if change.kind in ("added", "removed") else ""


def _detail(change: Change) -> str:
    if change.kind in ("doc", "was"):  # too long for a line; the JSON has both sides
        return "edited"
    old, new = (
        "none" if side is None else value_text(change.enum, side)
        for side in (change.old, change.new)
    )
    if change.kind.startswith(("lost", "removed")):
        return "" if change.old is None else old
    if change.kind.startswith(("new", "added")):
        return "" if change.new is None else new
    return f"{old} -> {new}"


def _json(change: Change) -> dict[str, object]:
    return {
        "api": change.enum.api,
        "enum": change.enum.name,
        "variant": change.variant.name if change.variant else None,
        "c_name": change.variant.header_name if change.variant else None,
        "kind": change.kind,
        "breaking": change.breaking,
        "old": change.old,
        "new": change.new,
    }
