import copy
import json

import pytest

ENUMS = ("KernelArgAccessQualifier", "Profile", "opencl.ErrorCode", "DeviceType")


@pytest.fixture(scope="session")
def _real_run(cli):
    done = cli("verify", *ENUMS, "--format", "json")
    run = json.loads(done.stdout)
    if not any(driver["api"] == "opencl" for driver in run["drivers"]):
        pytest.skip("no OpenCL driver is installed")
    assert done.returncode == 0, done.stderr
    return run


@pytest.fixture
def run(_real_run):
    """A real run on this machine's drivers, as JSON data into which a test may put faults."""
    return copy.deepcopy(_real_run)


@pytest.fixture
def save(tmp_path):
    """Save a run as that of a host, in the folder `runs`."""

    def write(run, host="node"):
        path = tmp_path / "runs" / f"{host}.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(run | {"host": host}))
        return path

    return write


@pytest.fixture
def contradict():
    """Make the first driver that proved a variant give another value for it."""

    def change(run, variant, observed):
        run = copy.deepcopy(run)
        [result] = [result for result in run["results"] if result["variant"] == variant]
        result.update(status="mismatch", proven_by=None)
        live = next(item for item in result["evidence"] if item["method"] != "compiled")
        live.update(verdict="contradicts", observed=observed)
        return run | {"outcome": "finding"}

    return change
