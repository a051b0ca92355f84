"""gpuspec report"""

import os
import sys
from argparse import ArgumentParser, Namespace

from gpuspec.cli.common import Exit, add_output_options, count, emit, note
from gpuspec.errors import UsageError
from gpuspec.report import merge_files, render_page


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "runs",
        nargs="+",
        metavar="RUN.json",
        help="the output of `gpuspec verify --format json`, or a folder of such files",
    )
    add_output_options(parser)


def run(args: Namespace) -> int:
    if not args.output and sys.stdout.isatty():
        raise UsageError("the report is an HTML page; add --output page.html")
    if args.output and (
        args.output.lower().endswith(".json")
        or os.path.realpath(args.output) in map(os.path.realpath, args.runs)
    ):
        raise UsageError(f"the page would overwrite {args.output}; give --output an .html file")
    merged = merge_files(args.runs)
    emit(args, render_page(merged).encode(errors="backslashreplace"))
    totals = merged.totals()
    note(
        f"{count(merged.runs, 'run')}, {count(len(merged.columns), 'distinct driver')}: "
        f"{totals.proven:,} proven, {count(totals.mismatch, 'mismatch', 'mismatches')}, "
        f"{count(len(merged.incomplete), 'incomplete run')}"
    )
    return Exit.OK
