"""A driver that is broken, crashes or hangs costs as little as possible, and is named."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the faults are injected through libc")


@pytest.mark.parametrize(
    ("fault", "kind", "detail", "reason"),
    [
        ("crash", "crash", "Segmentation fault", "probe crashed: GREEN"),
        (
            "exit",
            "crash",
            "giving up",
            "probe crashed: GREEN",
        ),
        ("raise", "error", "Refused", "probe failed: GREEN"),
        ("hang", "timeout", "no answer within 4 s", "probe hung: GREEN"),
    ],
)
def test_a_failing_probe_costs_only_itself(toy, fault, kind, detail, reason):
    report = toy("Colour", faults=f"a-GREEN:{fault}", timeout=4 if fault == "hang" else 30)
    assert [result.status for result in report.results] == [
        "proven",
        "unverified",
        "proven",
        "proven",
    ]
    assert report.results[1].reason == reason
    (failure,) = report.failures
    assert (failure.witness, failure.probe, failure.kind) == ("toy:a", "GREEN", kind)
    assert detail in failure.detail
    assert report.outcome == "incomplete"


@pytest.mark.parametrize("fault", ["discover:crash", "discover:raise", "connect:exit"])
def test_a_broken_driver_hides_no_other(toy, statuses, fault):
    report = toy("Colour", faults=f"a-{fault}", sites="a b")
    assert set(statuses(report).values()) == {"proven"}
    assert {item.witness for result in report.results for item in result.evidence} == {"toy:b"}
    assert [failure.witness[-1] for failure in report.failures] == ["a"]
    assert report.outcome == "incomplete"


def test_a_driver_that_always_hangs_is_abandoned(toy, statuses):
    report = toy("Colour", faults="a-any:hang", sites="a b", timeout=3)
    assert [failure.probe for failure in report.failures] == ["RED", "GREEN", "BLUE"]
    assert set(statuses(report).values()) == {"proven"}


def test_a_mismatch_wins_over_a_crash(toy):
    assert toy("Colour", {"RED": 9}, faults="a-GREEN:crash").outcome == "finding"


def test_a_known_crash_is_shown_and_passes(toy, statuses):
    report = toy("Colour", faults="buggy-BLUE:crash", sites="buggy")
    assert [failure.deviation for failure in report.failures] == ["dies on blue"]
    assert statuses(report)["BLUE"] == "unverified"
    assert report.outcome == "pass"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"sites": ""}, "no driver"),
        ({"faults": "a-any:unsupported"}, "unsupported: no such feature"),
        ({"faults": "a-connect:unsupported"}, "unsupported: no such feature"),
    ],
)
def test_silence_is_never_a_pass(toy, options, reason):
    report = toy("Colour", **options)
    assert {result.reason for result in report.results} == {reason}
    assert (report.outcome, report.failures) == ("incomplete", ())


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    for _ in range(400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("the condition never held")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("ending", "faults", "processes"), [("SIGINT", "child", 4), ("SIGKILL", "", 2)]
)
def test_no_worker_outlives_the_parent(toy_specs, tmp_path, ending, faults, processes):
    log = tmp_path / "pids"
    log.touch()
    code = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from gpuspec.verify import verify;"
        "verify('Colour', specs=sys.argv[1], timeout=600, packages={'faulty_backend': ['toy']})"
    )
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "FAULTS": f"a-any:hang b-connect:hang {faults}",
        "FAULT_LOG": str(log),
        "SITES": "a b",
    }
    command = [sys.executable, "-c", code, toy_specs()]
    parent = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    try:
        wait_until(lambda: len(log.read_text().split()) == processes)
        assert all(map(is_running, log.read_text().split()))
        parent.send_signal(getattr(signal, ending))
        parent.wait(20)
    finally:
        parent.kill()
    wait_until(lambda: not any(map(is_running, log.read_text().split())))
