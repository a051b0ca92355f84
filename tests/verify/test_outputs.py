"""JSON, JUnit and text: complete, readable again, and safe with any driver's strings."""

import json
from xml.etree import ElementTree

import pytest

from gpuspec.cli.verify_text import render
from gpuspec.errors import UsageError
from gpuspec.verify.junit import junit_xml
from gpuspec.verify.saved import read_report, report_data

# The least that a report of format 1 holds. It must open in every release.
MINIMAL = """{"format": 1, "added_later": true,
 "drivers": [{"id": "opencl:0:0", "api": "opencl", "name": "n", "version": "v", "device": "d"}],
 "results": [{"api": "opencl", "enum": "Profile", "variant": "Full", "value": "FULL_PROFILE",
              "status": "proven",
              "evidence": [{"witness": "opencl:0:0", "method": "named", "observed": "FULL_PROFILE"}]
 }]}"""


@pytest.fixture
def troubled(toy):
    return toy("Colour", {"RED": 9, "BLACK": None}, faults="a-GREEN:raise")


def test_a_saved_report_reads_back_equal(troubled, tmp_path):
    saved = tmp_path / "run.json"
    saved.write_text(json.dumps(report_data(troubled)))
    assert read_report(saved) == troubled


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_minimal_report_opens_however_the_shell_saved_it(tmp_path, encoding):
    saved = tmp_path / "run.json"
    saved.write_text(MINIMAL, encoding)
    assert read_report(saved).results[0].evidence[0].observed == "FULL_PROFILE"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 100_000,
        MINIMAL[:200],
        MINIMAL.replace('"format": 1', '"format": 2'),
        MINIMAL.replace("proven", "splendid"),
        '{"format": 1, "checked": 3, "findings": []}',
    ],
    ids=["empty", "list", "deep", "truncated", "future", "status", "audit"],
)
def test_a_truncated_or_foreign_file_is_refused_by_name(tmp_path, text):
    saved = tmp_path / "node7.json"
    saved.write_text(text)
    with pytest.raises(UsageError, match=r"node7\.json is not a report"):
        read_report(saved)


def test_junit_counts_each_outcome_and_keeps_hostile_text(troubled):
    root = ElementTree.fromstring(junit_xml(troubled))
    assert [root.get(key) for key in ("failures", "errors", "skipped")] == ["1", "1", "2"]
    assert "Colour.yaml:6" in root.find(".//testcase[@name='RED']/failure").get("message")
    assert "\\x1b[2J<b>&\\x00]]>\u00e9" in root.find(".//error").get("message")
    assert ElementTree.fromstring(junit_xml(troubled, strict=True)).get("failures") == "3"


def test_junit_has_an_error_when_nothing_answered(toy):
    assert ElementTree.fromstring(junit_xml(toy("Colour", sites=""))).get("errors") == "1"


@pytest.mark.parametrize("verbose", [False, True])
def test_text_says_what_to_mend_and_sends_no_control_characters(troubled, verbose):
    text = render(troubled, {"toy.Colour"}, verbose)
    assert "Colour.yaml:6: mismatch: toy.Colour.RED is 9, but\n  toy:a returned 1\n" in text
    assert "- {name: BLACK, value: 4}" in text
    assert "toy:a failed in probe GREEN" in text
    assert text.replace("\n", "").isprintable()
