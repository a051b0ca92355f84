"""Reports as JSON."""

import json
import os
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from gpuspec.errors import UsageError
from gpuspec.verify.model import Report

_REPORT = TypeAdapter(Report)


def report_data(report: Report) -> dict[str, Any]:
    """The report as plain dicts and lists, ready for `json.dumps`."""
    data: dict[str, Any] = _REPORT.dump_python(report, mode="json")
    return data


def read_report(path: str | os.PathLike[str]) -> Report:
    """Read a saved report. Unknown fields are ignored, so later releases may add some."""
    data = Path(path).read_bytes()
    try:
        return _REPORT.validate_json(
            data.decode(json.detect_encoding(data), "replace"), strict=True
        )
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = ".".join(map(str, first["loc"]))
        cause = f"{place}: {first['msg']}" if place else first["msg"]
        raise UsageError(
            f"{path} is not a report of `gpuspec verify --format json` in format 1: {cause}"
        ) from None
