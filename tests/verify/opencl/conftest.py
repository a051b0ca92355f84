import json
import os
from importlib.util import find_spec
from pathlib import Path

import pytest

VENDORS = Path("/etc/OpenCL/vendors")
SYSTEM_DRIVERS = {
    "system PoCL": VENDORS / "pocl.icd",
    "rusticl": VENDORS / "rusticl.icd",
    "Oclgrind": Path("/usr/lib/oclgrind/liboclgrind-rt-icd.so"),
}
# ICD files or libraries of further drivers to test on, such as Intel's or conda's PoCL.
EXTRA_DRIVERS = [*filter(None, os.environ.get("GPUSPEC_TEST_OPENCL", "").split(os.pathsep))]


@pytest.fixture(scope="session")
def pip_pocl():
    path = Path(find_spec("pyopencl").origin).with_name(".libs") / "pocl.icd"
    if not path.exists():
        pytest.skip("pip's PoCL is not installed: install gpuspec[cpu]")
    return path


@pytest.fixture(scope="session", params=[*SYSTEM_DRIVERS, *EXTRA_DRIVERS])
def other_driver(request):
    path = Path(SYSTEM_DRIVERS.get(request.param, request.param))
    if not path.exists():
        pytest.skip(f"{request.param} is not installed")
    return path


@pytest.fixture(scope="session")
def verify_on(cli):
    """Verify with OCL_ICD_VENDORS set to `drivers`, and return the exit status and the report."""

    def run(drivers, *arguments, **env):
        env = {
            "OCL_ICD_VENDORS": drivers,
            "OCL_ICD_FILENAMES": "",
            "RUSTICL_ENABLE": "llvmpipe",
            **env,
        }
        done = cli("verify", "--api=opencl", "--live-only", "--format=json", *arguments, env=env)
        assert "Traceback" not in done.stderr
        return done.returncode, json.loads(done.stdout)

    return run
