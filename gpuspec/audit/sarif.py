"""An audit as SARIF 2.1.0, for code scanning services."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from gpuspec.audit.results import AuditReport, Verdict

_RULES = {
    Verdict.WRONG: ("error", "The value is not the one that the API defines."),
    Verdict.STALE: ("warning", "The value is right only for an older version of the API."),
    Verdict.SUSPECT: ("note", "The value may be wrong; the evidence is not conclusive."),
    Verdict.MISSING: ("note", "The API has a variant that the code lacks."),
}


def to_sarif(report: AuditReport) -> dict[str, Any]:
    rules = [
        {
            "id": verdict,
            "shortDescription": {"text": text},
            "defaultConfiguration": {"level": level},
        }
        for verdict, (level, text) in _RULES.items()
    ]
    results = [
        {
            "ruleId": finding.verdict,
            "level": _RULES[finding.verdict][0],
            "message": {"text": finding.message},
            "locations": [_location(finding.path, region={"startLine": finding.line})],
        }
        for finding in report.findings
    ]
    notifications = [
        {"level": "warning", "message": {"text": f"Skipped: {why}"}, "locations": [_location(path)]}
        for path, why in report.skipped_files.items()
    ]
    run = {
        "tool": {"driver": {"name": "gpuspec", "rules": rules}},
        "invocations": [
            {"executionSuccessful": report.checked > 0, "toolExecutionNotifications": notifications}
        ],
        "results": results,
        "properties": {"checked": report.checked, "skipped": report.skipped.total()},
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def _location(path: str, **more: object) -> dict[str, Any]:
    file = Path(path)
    uri = file.as_uri() if file.is_absolute() else quote(file.as_posix(), errors="surrogateescape")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, **more}}
