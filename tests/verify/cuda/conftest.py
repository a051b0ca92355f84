import json

import pytest


@pytest.fixture(scope="session")
def live(cli):
    """The exit status and JSON report of `verify --live-only`."""

    def run(*arguments, **options):
        finished = cli("verify", "--live-only", "--format=json", *arguments, **options)
        assert "Traceback" not in finished.stderr
        return finished.returncode, json.loads(finished.stdout)

    return run


@pytest.fixture(scope="session")
def having():
    """The names of a report's variants that have a status, aliases left out."""
    return lambda report, status: {
        result["variant"]
        for result in report["results"]
        if result["status"] == status and not result.get("alias_of")
    }


@pytest.fixture(scope="session")
def everything(live):
    pytest.importorskip("cuda.bindings", reason="cuda-python is not installed")
    return live("--api=cuda", "--api=cudart", "--api=nvrtc")


@pytest.fixture(scope="session")
def witness(everything):
    """Skip the test unless the driver or library with this id is present."""

    def need(id):
        if id not in {driver["id"] for driver in everything[1]["drivers"]}:
            pytest.skip(f"this machine has no {id}: see docs/cuda-probes.md")

    return need
