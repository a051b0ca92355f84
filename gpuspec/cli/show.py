"""gpuspec show"""

from argparse import ArgumentParser, Namespace

from gpuspec.cli.common import (
    Exit,
    add_output_options,
    add_spec_options,
    emit,
    emit_json,
    open_registry,
    printable,
    table,
    value_text,
    view_of,
)
from gpuspec.errors import UsageError
from gpuspec.spec.folders import read_source
from gpuspec.spec.record import EnumRecord, VariantRecord


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("enum", metavar="ENUM", help="a name such as CUresult or opencl.Profile")
    parser.add_argument(
        "--source", action="store_true", help="print the YAML file, as a start for an overlay"
    )
    add_spec_options(parser)
    add_output_options(parser, ("text", "json"))


def run(args: Namespace) -> int:
    view = view_of(args)
    [spec] = open_registry(args).select([args.enum], view=view)
    if args.source:
        emit(args, read_source(spec.path))
        return Exit.OK
    # With no version asked for, removed variants are shown too, marked as such.
    record = view.apply(spec) if view.version_for(spec.api) else spec
    if record is None:
        raise UsageError(view.why_absent(spec))
    if args.format == "json":
        from gpuspec.spec.model import EnumSpec

        emit_json(args, {"format": 1, **EnumSpec.of(record).model_dump(exclude_none=True)})
    else:
        emit(args, _text(record))
    return Exit.OK


def _text(record: EnumRecord) -> str:
    facts = {
        "also named": ", ".join(record.names[1:]),
        "kind": record.kind,
        "repr": record.repr,
        "traits": ", ".join(record.traits),
        "since": record.since,
        "removed": record.removed,
        "file": record.path,
    }
    variants = (
        (
            f"  {variant.name}",
            value_text(record, variant.value),
            variant.c_name or "",
            _remarks(record, variant),
        )
        for variant in record.variants
    )
    title = printable(f"{record.qualified}: {record.doc}" if record.doc else record.qualified)
    header = table((f"  {label}", fact) for label, fact in facts.items() if fact)
    return f"{title}\n{header}\n\n{table(variants)}"


def _remarks(record: EnumRecord, variant: VariantRecord) -> str:
    history = [
        variant.alias_of and f"alias of {variant.alias_of}",
        variant.role,
        variant.since and f"since {variant.since}",
        variant.removed and f"removed in {variant.removed}",
        variant.extension,
        *(f"{value_text(record, value)} before {before}" for before, value in variant.was),
    ]
    marks = ", ".join(filter(None, history))
    return " ".join(filter(None, [marks and f"[{marks}]", variant.doc]))
