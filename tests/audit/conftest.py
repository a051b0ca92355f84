import textwrap

import pytest

from gpuspec.audit import audit


@pytest.fixture
def audited(tmp_path):
    """Audit one file with the given name and text."""

    def run(name, text, **options):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return audit(tmp_path, **options)

    return run


@pytest.fixture
def check_marks(audited):
    """Require a verdict on exactly the lines that a comment marks with it, such as `<wrong>`."""

    def check(name, text, checked=None, **options):
        report = audited(name, text, **options)
        marked = [
            (number, verdict)
            for number, line in enumerate(text.split("\n"), 1)
            for verdict in ("wrong", "stale", "suspect")
            if f"<{verdict}>" in line
        ]
        assert [(finding.line, finding.verdict) for finding in report.findings] == marked
        assert not report.skipped_files
        if checked is not None:
            assert report.checked == checked
        return report

    return check
