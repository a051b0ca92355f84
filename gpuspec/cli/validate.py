"""gpuspec validate"""

from argparse import ArgumentParser, Namespace

from gpuspec.cli.common import (
    Exit,
    add_output_options,
    add_spec_options,
    count,
    emit,
    emit_json,
    printable,
)
from gpuspec.errors import UsageError
from gpuspec.spec import BUNDLED_SPECS
from gpuspec.spec.pipeline import validate
from gpuspec.spec.registry import overlay_paths


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default: all specs in use)"
    )
    add_spec_options(parser, versions=False)
    add_output_options(parser, ("text", "json"))


def run(args: Namespace) -> int:
    paths = args.paths + args.specs if args.paths else [BUNDLED_SPECS, *overlay_paths(args.specs)]
    files, enums, problems = validate(paths)
    if not files:
        raise UsageError(f"no .yaml or .yml files in {', '.join(paths)}")
    variants = sum(len(record.variants) for record in enums)
    if args.format == "json":
        totals = {"files": files, "enums": len(enums), "variants": variants}
        emit_json(args, {"format": 1, **totals, "problems": list(map(vars, problems))})
    elif problems:
        broken = len({problem.path for problem in problems})
        summary = f"{count(len(problems), 'mistake')} in {broken} of {count(files, 'file')}"
        emit(args, "\n".join([*(printable(str(problem)) for problem in problems), summary]))
    else:
        emit(args, f"valid: {count(len(enums), 'enum')}, {count(variants, 'variant')}")
    return Exit.FINDING if problems else Exit.OK
