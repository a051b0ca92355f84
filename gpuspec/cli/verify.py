"""gpuspec verify: check specs against the live drivers."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gpuspec.cli.common import (
    Exit,
    add_output_options,
    add_spec_options,
    emit,
    emit_json,
    note,
    open_registry,
    printable,
    table,
)
from gpuspec.cli.verify_text import render, verdict
from gpuspec.verify import Step
from gpuspec.verify.run import DEFAULT_TIMEOUT, verify

_EXITS = {"pass": Exit.OK, "finding": Exit.FINDING, "incomplete": Exit.INCOMPLETE}
_SLOWEST_SHOWN = 15


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("enums", nargs="*", metavar="ENUM", help="check only these (default: all)")
    add("--api", action="append", default=[], help="check only this API (repeatable)")
    add(
        "--device",
        action="append",
        default=[],
        help="ask only this driver: its id, or part of its name (repeatable)",
    )
    add("--live-only", action="store_true", help="leave the bindings' constants out")
    add(
        "--require",
        action="append",
        default=[],
        metavar="API",
        help="exit 3 unless this API has a live driver (repeatable)",
    )
    add("--strict", action="store_true", help="also fail on unverified and missing variants")
    add(
        "--timeout",
        type=float,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="time limit of one probe (default: %(default)g)",
    )
    add("-v", "--verbose", action="store_true", help="list every variant")
    add("--timings", action="store_true", help="list the slowest probes on stderr")
    add_spec_options(parser)
    add_output_options(parser, ("text", "json", "junit"))


def run(args: argparse.Namespace) -> int:
    registry = open_registry(args)
    steps: list[Step] = []
    with _progress_bar(steps) as on_step:
        report = verify(
            args.enums,
            specs=registry,
            apis=args.api,
            devices=args.device,
            live_only=args.live_only,
            require=args.require,
            strict=args.strict,
            cuda=args.cuda,
            opencl=args.opencl,
            timeout=args.timeout,
            on_step=on_step,
        )
    if args.format == "json":
        from gpuspec.verify.saved import report_data

        emit_json(args, report_data(report))
    elif args.format == "junit":
        from gpuspec.verify.junit import junit_xml

        emit(args, junit_xml(report, args.strict))
    else:
        watched = {record.qualified for record, _ in registry.overlays()}
        if args.enums or args.strict:
            watched |= {f"{result.api}.{result.enum}" for result in report.results}
        emit(args, render(report, watched, args.verbose))
    if args.timings:
        slowest = sorted(steps, key=lambda step: -step.seconds)[:_SLOWEST_SHOWN]
        note(table((f"{step.seconds:.2f} s", step.driver.id, step.probe) for step in slowest))
    if args.output or (args.format != "text" and report.outcome != "pass"):
        note(verdict(report))
    return _EXITS[report.outcome]


@contextmanager
def _progress_bar(steps: list[Step]) -> Iterator[Callable[[Step], None]]:
    """Yield a callback that collects the steps and, on a terminal, draws them."""
    if not sys.stderr.isatty():
        yield steps.append
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("looking for drivers", total=None)

        def advance(step: Step) -> None:
            steps.append(step)
            label = printable(f"{step.driver.id} {step.probe}")
            bar.update(task, advance=1, total=step.total, description=label)

        yield advance
