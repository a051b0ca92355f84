"""Reports as JUnit XML: a suite for each enum, a case for each variant."""

import re
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gpuspec.verify.model import Report, Result
from gpuspec.verify.verdicts import show_value

# XML 1.0 cannot hold these even when escaped.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_xml(report: Report, strict: bool = False) -> str:
    """The document has a failure or an error exactly when the run does not pass."""
    root = Element("testsuites", name="gpuspec verify", time=str(report.seconds))
    for name, results in groupby(report.results, lambda result: f"{result.api}.{result.enum}"):
        suite = SubElement(root, "testsuite", name=name)
        for result in results:
            _add_result(suite, result, strict)
    run = SubElement(root, "testsuite", name="run", hostname=report.host)
    for missing in report.missing:
        case = _add_case(run, f"{missing.api}.{missing.enum} lacks {missing.name}")
        advice = f"add to {missing.path}: {missing.yaml}"
        SubElement(case, "failure" if strict else "skipped", message=advice)
    for failure in report.failures:
        case = _add_case(run, f"{failure.witness} {failure.probe}".strip())
        if failure.deviation:
            SubElement(case, "skipped", message=f"driver deviation: {failure.deviation}")
        else:
            SubElement(case, "error", type=failure.kind, message=failure.detail)
    case = _add_case(run, "a live witness answered")
    if not report.answered:
        SubElement(case, "error", message="no live witness answered")
    SubElement(run, "system-out").text = "\n".join(
        [f"{d.id}: {d.name} {d.version} {d.device or ''}" for d in report.drivers + report.bindings]
        + list(report.notes)
    )
    for group in (root, *root):
        for total, tag in (
            ("tests", "testcase"),
            ("failures", "failure"),
            ("errors", "error"),
            ("skipped", "skipped"),
        ):
            group.set(total, str(len(list(group.iter(tag)))))
    indent(root)
    text = _FORBIDDEN.sub(lambda match: ascii(match[0])[1:-1], tostring(root, "unicode"))
    # Character references keep the document right in any terminal's encoding.
    return '<?xml version="1.0"?>\n' + text.encode("ascii", "xmlcharrefreplace").decode() + "\n"


def _add_case(suite: Element, name: str) -> Element:
    return SubElement(suite, "testcase", classname=suite.attrib["name"], name=name)


def _add_result(suite: Element, result: Result, strict: bool) -> None:
    case = _add_case(suite, result.variant)
    case.attrib |= {"file": result.path, "line": str(result.line)}
    if result.status == "mismatch" or (strict and result.status == "unverified"):
        value = show_value(result.api, result.value)
        message = f"{result.path}:{result.line}: the spec has {value}; {result.reason}"
        SubElement(case, "failure", type=result.status, message=message)
    elif result.status != "proven":
        SubElement(case, "skipped", message=f"{result.status}: {result.reason}")
    if result.evidence:
        SubElement(case, "system-out").text = "\n".join(
            f"{item.witness} {item.method} {item.observed}: {item.verdict} {item.detail}".strip()
            for item in result.evidence
        )
