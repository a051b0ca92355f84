"""One audit, from paths to a report."""

import gc
import os

from gpuspec.audit.catalog import Catalog
from gpuspec.audit.files import find_sources, read_source
from gpuspec.audit.judging import Coverage, Judge
from gpuspec.audit.reading import read_constants
from gpuspec.audit.results import AuditReport, UnusableFileError
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View

# Blocks and their members form cycles, and the collector cannot see the size of a syntax tree.
_COLLECT_EVERY = 500_000


def audit(
    *paths: str | os.PathLike[str],
    registry: Registry | None = None,
    view: View | None = None,
    missing: bool = False,
) -> AuditReport:
    """Check the constants in source files and folders. Nothing in them is imported or run.

    With a version in `view`, a value that is right only for other versions is wrong.
    With `missing`, variants that the code lacks are reported for each enum that it defines.
    """
    catalog = Catalog((registry or Registry()).enums(), view or View())
    report, coverage = AuditReport(), Coverage()
    parsed = 0
    sources = find_sources([os.fspath(path) for path in paths], report.skipped_files.__setitem__)
    for path, inner_path, language in sources:
        try:
            source = read_source(path)
            # Most files of a project are ruled out here, far quicker than they could be parsed.
            if language.may_define_constants(source, catalog.prefixes):
                judge = Judge(path, inner_path, source, read_constants(source, language), catalog)
                judge.add_to(report, coverage)
                del judge
                parsed += len(source)
        except UnusableFileError as error:
            report.skipped_files[path] = str(error)
        except OSError as error:
            report.skipped_files[path] = error.strerror or "unreadable"
        else:
            report.files += 1
        if parsed > _COLLECT_EVERY:
            parsed = 0
            gc.collect()
    if missing:
        report.findings += coverage.missing(catalog)
    return report
