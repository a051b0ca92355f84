"""Merged runs as one HTML file that needs no network.

The summary is plain HTML. The matrix travels as JSON, and page.js draws the rows in view.
"""

import base64
import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from gpuspec.report.merge import Merged, driver_label
from gpuspec.verify.model import Driver, Result
from gpuspec.verify.verdicts import describe_objection, show_value

_ROW_ORDER = ("mismatch", "conflict", "deviation", "proven", "agreed", "unverified")
_DRIVER_ORDER = ("device", "library", "binding")


@dataclass(frozen=True)
class _Witness:
    """A column of the matrix, as the page shows it."""

    driver: Driver
    hosts: list[str]
    runs: int
    verdicts: Counter[str]  # how many variants it supports, contradicts and so on
    rows: list[int]
    evidence: list[int]


def render_page(merged: Merged) -> str:
    evidence = [
        {
            "verdict": item.verdict,
            "method": item.method,
            "probe": item.probe,
            "observed": None if item.observed is None else show_value(api, item.observed),
            "text": describe_objection(api, item).strip(),
        }
        for api, item in merged.evidence
    ]
    witnesses = _witnesses(merged)
    objections: dict[int, list[tuple[_Witness, str | None]]] = defaultdict(list)
    deviating = set()
    for witness in witnesses:
        for row, number in dict.fromkeys(zip(witness.rows, witness.evidence, strict=True)):
            if evidence[number]["verdict"] == "contradicts":
                objections[row].append((witness, evidence[number]["text"]))
            elif evidence[number]["verdict"] == "deviation":
                deviating.add(row)
    conflicts = [rows for rows in merged.variants() if len(rows) > 1]
    conflicting = {id(row) for rows in conflicts for row in rows}

    matrix = {
        "rows": [
            _row_data(row, conflict=id(row) in conflicting, deviation=number in deviating)
            for number, row in enumerate(merged.rows)
        ],
        "columns": [_column_data(witness) for witness in witnesses],
        "evidence": evidence,
    }
    script = files("gpuspec.report").joinpath("templates/page.js").read_text("utf-8")
    return (
        _environment()
        .get_template("page.html")
        .render(
            merged=merged,
            days=sorted(filter(None, merged.days)),
            coverage={api: merged.totals(api) for api in sorted({r.api for r in merged.rows})},
            witnesses=witnesses,
            mismatches=[
                (row, objections[number])
                for number, row in enumerate(merged.rows)
                if row.status == "mismatch"
            ],
            conflicts=conflicts,
            matrix=matrix,
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("gpuspec.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(driver_label=driver_label, show_value=show_value)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _witnesses(merged: Merged) -> list[_Witness]:
    """The columns: first those that contradict a spec, then devices, libraries and bindings."""
    verdicts = [item.verdict for _, item in merged.evidence]
    witnesses = []
    for sighting in merged.columns.values():
        column = sighting.item
        cells = {
            (row, verdicts[number])
            for row, number in zip(column.rows, column.evidence, strict=True)
            if not merged.rows[row].alias_of or verdicts[number] != "supports"
        }
        witnesses.append(
            _Witness(
                column.driver,
                sorted(set(sighting.hosts)),
                len(sighting.hosts),
                Counter(verdict for _, verdict in cells),
                column.rows.tolist(),
                column.evidence.tolist(),
            )
        )
    return sorted(
        witnesses,
        key=lambda witness: (
            not witness.verdicts["contradicts"],
            _DRIVER_ORDER.index(witness.driver.kind),
            witness.driver.api,
            driver_label(witness.driver),
            -witness.runs,
        ),
    )


def _row_data(row: Result, conflict: bool, deviation: bool) -> dict[str, Any]:
    tags = [row.status, *["conflict"] * conflict, *["deviation"] * deviation]
    data = {
        "api": row.api,
        "enum": row.enum,
        "name": row.variant,
        "cName": row.c_name,
        "aliasOf": row.alias_of,
        # As text: JavaScript's numbers cannot hold every 64-bit value.
        "value": show_value(row.api, row.value),
        "tags": tags,
        "rank": min(map(_ROW_ORDER.index, tags)),
        "provenBy": row.proven_by,
        "reason": row.reason,
    }
    return {key: value for key, value in data.items() if value not in (None, "")}


def _column_data(witness: _Witness) -> dict[str, Any]:
    driver = witness.driver
    return {
        "label": driver_label(driver),
        "name": driver.name,
        "version": driver.version,
        "where": f"{driver.api}, {driver.device}" if driver.device else driver.kind,
        "runs": witness.runs,
        "hosts": witness.hosts,
        "rows": witness.rows,
        "evidence": witness.evidence,
    }
