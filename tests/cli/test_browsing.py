"""validate, list and show, and what every command does with awkward surroundings."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gpuspec.spec import BUNDLED_SPECS

OWN = """\
api: demo
name: Mode
doc: "Caf\u00e9 \\e[2J"
repr: u8
variants: [{name: A, value: 1}]
"""


def test_the_bundled_specs_are_valid(cli):
    result = cli("validate", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["problems"]) == (0, [])
    assert report["enums"] == report["files"] > 300


def test_list_narrows_to_an_api_and_a_version(cli):
    old = cli("list", "--api", "opencl", "--opencl", "1.1").stdout
    assert "opencl.Profile" in old
    assert "KernelArgAccessQualifier" not in old and "cuda." not in old


def test_show_takes_any_name_of_an_enum(cli):
    shown = cli("show", "cl_kernel_arg_access_qualifier").stdout
    assert "ReadOnly   4512 (0x11A0)  CL_KERNEL_ARG_ACCESS_READ_ONLY" in shown
    model = json.loads(cli("show", "cuda.curesourcetype", "--format", "json").stdout)
    assert [variant["value"] for variant in model["variants"]] == [0, 1, 2, 3]


def test_show_source_starts_an_overlay(cli, tmp_path, overlay):
    folder = overlay(OWN)
    assert cli("show", "Profile", "--source", "--output", folder / "Profile.yaml").returncode == 0
    original = Path(BUNDLED_SPECS, "opencl/Profile.yaml").read_bytes()
    assert (folder / "Profile.yaml").read_bytes() == original
    said = cli("list", "--specs", folder).stderr
    assert said == "overlay replaces opencl.Profile\noverlay adds demo.Mode\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "CUresourcetyp"], "did you mean CUresourcetype?"),
        (["show", "opencl.CUresourcetype"], "did you mean cuda.CUresourcetype?"),
        (["show", "CUDA_SUCCESS"], "it is a variant of cuda.CUresult"),
        (["list", "--api", "opncl"], "did you mean opencl?"),
        (["list", "--cuda", "7"], "covers cuda 11.7 to"),
        (["list", "--api", "cuda", "--cuda", "9.2"], "is not covered for 9.2"),
        (["list", "--api", "cuda/"], "did you mean cuda?"),
        (["list", "--specs", "nowhere"], "nowhere: no such file or folder"),
        (["list", "--output", "nowhere/list.txt"], "nowhere/list.txt: No such file"),
        (["list", "--output", "new/"], "new/: Is a directory"),
        (["validate", "nowhere"], "nowhere: no such file or folder"),
        (["validate", "."], "no .yaml or .yml files"),
        (["verfy"], "did you mean verify?"),
        (["--specs", "x", "list"], "go after the command"),
        ([], "usage:"),
    ],
)
def test_bad_usage_is_exit_2_with_the_cause(cli, tmp_path, arguments, cause):
    result = cli(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr and "Traceback" not in result.stderr


def test_spec_text_cannot_drive_an_ascii_terminal(cli, overlay):
    result = cli("show", "Mode", "--specs", overlay(OWN), env={"PYTHONIOENCODING": "ascii"})
    assert result.stdout.startswith("demo.Mode: Caf\\xe9 \\x1b[2J\n")


def run_into(stdout, *arguments):
    command = [sys.executable, "-m", "gpuspec", *map(str, arguments)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True)


def test_a_closed_pipe_is_quiet_and_keeps_the_verdict(overlay):
    reading, writing = os.pipe()
    os.close(reading)
    listed, invalid = run_into(writing, "list"), run_into(writing, "validate", overlay("a: b"))
    os.close(writing)
    assert (listed.returncode, invalid.returncode, listed.stderr + invalid.stderr) == (0, 1, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
def test_a_full_disk_is_an_error():
    with open("/dev/full", "wb") as full:
        result = run_into(full, "list")
    assert (result.returncode, result.stderr) == (2, "gpuspec: stdout: No space left on device\n")
