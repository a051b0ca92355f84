"""gpuspec audit: check the constants in somebody's source code."""

import argparse
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from gpuspec.audit import AuditReport, Verdict, audit
from gpuspec.audit.sarif import to_sarif
from gpuspec.cli.common import (
    Exit,
    add_output_options,
    add_spec_options,
    count,
    emit,
    emit_json,
    open_registry,
    printable,
    view_of,
)

_MOST_FILES_NAMED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="source files or folders")
    parser.add_argument(
        "--missing", action="store_true", help="also list the variants that the code's enums lack"
    )
    add_spec_options(parser)
    add_output_options(parser, ["text", "json", "sarif"])


def run(args: argparse.Namespace) -> int:
    view = view_of(args)
    report = audit(*args.paths, registry=open_registry(args), view=view, missing=args.missing)
    if args.format == "text":
        emit(args, "\n".join(map(printable, _lines(report))))
    else:
        emit_json(args, to_sarif(report) if args.format == "sarif" else _as_json(report))
    if report.having(Verdict.WRONG):
        return Exit.FINDING
    return Exit.OK if report.checked else Exit.INCOMPLETE


def _as_json(report: AuditReport) -> dict[str, Any]:
    return {
        "format": 1,
        "checked": report.checked,
        "skipped": report.skipped.total(),
        "skipped_because": {why.name.lower(): n for why, n in report.skipped.items() if n},
        "files": report.files,
        "skipped_files": [{"path": p, "reason": why} for p, why in report.skipped_files.items()],
        "findings": [asdict(finding) | {"message": finding.message} for finding in report.findings],
    }


def _lines(report: AuditReport) -> Iterator[str]:
    # The worst come last, where a long listing leaves them on the screen.
    for verdict in reversed(Verdict):
        for finding in report.having(verdict):
            yield f"{finding.path}:{finding.line}: {verdict}: {finding.message}"
    if report.findings:
        yield ""
    totals = [f"{n:,} {verdict}" for verdict in Verdict if (n := len(report.having(verdict)))]
    outcome = ", ".join(totals) or ("all right" if report.checked else "nothing to compare")
    checked, files = count(report.checked, "constant"), count(report.files, "file")
    yield f"Checked {checked} in {files}: {outcome}."

    constants = count(report.skipped.total(), "constant")
    yield f"Skipped {constants} and {count(len(report.skipped_files), 'file')}."
    for why, number in (+report.skipped).most_common():
        yield f"  {number:,}: {why}"
    for path, reason in list(report.skipped_files.items())[:_MOST_FILES_NAMED]:
        yield f"  {path}: {reason}"
    if len(report.skipped_files) > _MOST_FILES_NAMED:
        yield "  ... (--format json lists every file)"
