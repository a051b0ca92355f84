"""One audit, from paths to a report."""

import os
import re
from collections.abc import Iterable

from gpuspec.audit.catalog import Catalog
from gpuspec.audit.files import find_sources, read_source
from gpuspec.audit.judging import Coverage, Judge
from gpuspec.audit.languages import Language
from gpuspec.audit.reading import read_constants
from gpuspec.audit.results import AuditReport, UnusableFileError
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View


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
    sources = find_sources([os.fspath(path) for path in paths], report.skipped_files.__setitem__)
    for path, inner_path, language in sources:
        try:
            source = read_source(path)
            if _may_define_constants(source, language, catalog.prefixes):
                file = read_constants(source, language)
                Judge(path, inner_path, source, file, catalog).add_to(report, coverage)
        except UnusableFileError as error:
            report.skipped_files[path] = str(error)
        except OSError as error:
            report.skipped_files[path] = error.strerror or "unreadable"
        else:
            report.files += 1
    if missing:
        report.findings += coverage.missing(catalog)
    return report


def _may_define_constants(source: bytes, language: Language, prefixes: Iterable[bytes]) -> bool:
    """Most files of a project are ruled out here, at a hundredth of the cost of parsing them."""
    return any(prefix in source for prefix in prefixes) or bool(
        re.search(language.declares.encode(), source)
    )
