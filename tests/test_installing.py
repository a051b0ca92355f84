"""gpuspec works when installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def wheel(scratch):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", scratch, ROOT], check=True)
    return next(scratch.glob("*.whl"))


def git_url(scratch):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.skipif(os.name != "posix", reason="lays out a POSIX environment")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_import_and_verify(source, tmp_path):
    venv.create(tmp_path / "venv", symlinks=True)
    [site] = tmp_path.glob("venv/lib/python*/site-packages")
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, source(tmp_path)], check=True)
    # A plain path lends the dependencies, but not the checkout's editable install.
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    homeless = os.environ | {"GPUSPEC_CACHE_DIR": os.path.join(os.devnull, "cache")}

    def run(*arguments):
        command = [tmp_path / "venv/bin/python", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=homeless, capture_output=True, text=True)

    code = (
        "import sys, gpuspec; from gpuspec.opencl import cl_device_type as E;"
        "print(gpuspec.__file__, E(4).name, 'yaml' in sys.modules)"
    )
    assert run("-c", code).stdout == f"{site}/gpuspec/__init__.py Gpu False\n"
    assert (site / "gpuspec/py.typed").exists() and (site / "gpuspec/cuda.pyi").exists()
    verified = run("-m", "gpuspec", "verify", "Profile", "--format", "json")
    if not any(driver["api"] == "opencl" for driver in json.loads(verified.stdout)["drivers"]):
        pytest.skip("imported, but there is no OpenCL driver to verify on")
    assert verified.returncode == 0
    assert "proven" in {result["status"] for result in json.loads(verified.stdout)["results"]}
