"""gpuspec list"""

from argparse import ArgumentParser, Namespace

from gpuspec.cli.common import (
    Exit,
    add_output_options,
    add_spec_options,
    emit,
    emit_json,
    explain_absent,
    open_registry,
    table,
    view_of,
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--api", metavar="API", help="only this API's enums")
    add_spec_options(parser)
    add_output_options(parser, ("text", "json"))


def run(args: Namespace) -> int:
    view = view_of(args)
    specs = open_registry(args).select(api=args.api)
    explain_absent(view, [spec for spec in specs if not view.apply(spec)], len(specs))
    records = list(filter(None, map(view.apply, specs)))
    if args.format == "json":
        keys = ("api", "name", "c_name", "aliases", "kind", "repr", "doc", "path", "bundled")
        enums = [
            {key: getattr(record, key) for key in keys} | {"variants": len(record.variants)}
            for record in records
        ]
        emit_json(args, {"format": 1, "enums": enums})
        return Exit.OK
    rows = [
        (
            record.qualified + ("" if record.bundled else " (overlay)"),
            record.kind,
            record.repr,
            len(record.variants),
            record.doc or "",
        )
        for record in records
    ]
    emit(args, table([("enum", "kind", "repr", "variants", "doc"), *rows]))
    return Exit.OK
