"""`gpuspec verify` as users run it, on the drivers that this machine has."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from xml.etree import ElementTree

import pytest

from gpuspec.verify import verify

ACCESS = "opencl/KernelArgAccessQualifier"


@pytest.fixture(scope="module")
def no_gpu():
    if any(driver.kind == "device" for driver in verify("CUresourcetype").drivers):
        pytest.skip("this machine has a CUDA device")


def test_the_founding_opencl_enums_are_proven(cli, opencl_device):
    arguments = "KernelArgAccessQualifier", "Profile", "--device", opencl_device, "--live-only"
    finished = cli("verify", *arguments, "--format", "json", "--require", "opencl")
    assert finished.returncode == 0, finished.stderr
    report = json.loads(finished.stdout)
    assert [driver["id"] for driver in report["drivers"]] == [opencl_device]
    observed = {
        result["variant"]: result["evidence"][0]["observed"]
        for result in report["results"]
        if result["status"] == "proven"
    }
    qualifiers = {"ReadOnly": 4512, "WriteOnly": 4513, "ReadWrite": 4514, "NoneType": 4515}
    assert observed == qualifiers | {"Full": "FULL_PROFILE"}


@pytest.mark.parametrize(
    ("spec", "values", "seen"),
    [
        (ACCESS, {"ReadOnly": 0x11A1, "WriteOnly": 0x11A0}, "returned 0x11A0"),
        (ACCESS, {"NoneType": 7}, "returned 0x11A3"),
        (
            "opencl/Profile",
            {"Full": "EMBEDDED_PROFILE", "Embedded": "FULL_PROFILE"},
            "gives this name to FULL_PROFILE",
        ),
    ],
)
def test_a_wrong_value_exits_1_with_the_line_to_mend(
    cli, edited, opencl_device, spec, values, seen
):
    folder = edited(spec, values)
    finished = cli("verify", spec.replace("/", "."), "--live-only", "--specs", folder)
    assert finished.returncode == 1
    assert f"{opencl_device} {seen}" in finished.stdout
    path, line, _ = next(x for x in finished.stdout.splitlines() if ": mismatch:" in x).split(
        ":", 2
    )
    with open(path) as file:
        assert next(iter(values)) in file.readlines()[int(line) - 1]


def test_named_enums_list_what_is_unverified_and_strict_fails_on_it(cli, opencl_device, tmp_path):
    plain = cli("verify", "Profile")
    assert plain.returncode == 0
    assert "unverified  opencl.Profile.Embedded" in plain.stdout
    saved = tmp_path / "junit.xml"
    assert cli("verify", "Profile", "--strict", "--format=junit", "-o", saved).returncode == 1
    assert ElementTree.parse(saved).find(".//testcase[@name='Embedded']/failure") is not None


def test_one_enum_runs_only_its_own_probes(opencl_device):
    steps = []
    report = verify("Profile", devices=opencl_device, on_step=steps.append)
    assert {step.probe for step in steps} == {item.probe for item in report.results[0].evidence}
    assert [binding.id for binding in report.bindings] == ["pyopencl"]


def test_without_a_gpu_cuda_is_only_agreed_and_the_output_says_why(cli, no_gpu):
    finished = cli("verify", "CUresourcetype")
    assert finished.returncode == 3
    assert "cuda.CUresourcetype 0 0 4 0 0" in " ".join(finished.stdout.split())
    assert "no device answered for cuda" in finished.stdout
    assert "INCOMPLETE: no live witness answered" in finished.stdout


def test_a_library_proves_apart_and_is_no_substitute_for_a_required_device(cli, no_gpu):
    report = verify("cudaError")
    assert {r.proven_by for r in report.results if r.status == "proven"} == {"library"}
    assert report.outcome == "pass"
    finished = cli("verify", "cudaError", "--require", "cuda")
    assert finished.returncode == 3
    assert "no cuda device found" in finished.stdout


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="needs gcc on Linux")
def test_an_installed_driver_that_crashes_hides_no_other(cli, opencl_device, tmp_path):
    pytest.importorskip("pocl_binary_distribution", reason="needs the PoCL of gpuspec[cpu]")
    source = "__attribute__((constructor)) static void die(void) { __builtin_trap(); }"
    library = tmp_path / "libbroken.so"
    command = ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", library]
    subprocess.run(command, input=source, text=True, check=True)
    (tmp_path / "broken.icd").write_text(f"{library}\n")
    finished = cli("verify", "Profile", env={"OCL_ICD_VENDORS": tmp_path})
    assert finished.returncode == 3
    assert "crashed: killed by" in finished.stdout
    assert "1 proven by a device" in finished.stdout


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_on_stderr(opencl_device):
    import pty

    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "gpuspec", "verify", "Profile", "--format=json"]
    environment = os.environ | {"TERM": "xterm", "TTY_INTERACTIVE": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as run:
        os.close(terminal)
        drawn = b""
        with open(screen, "rb", buffering=0) as stream, suppress(OSError):
            while chunk := stream.read(4096):
                drawn += chunk
        assert json.load(run.stdout)["outcome"] == "pass"
    assert b"looking for drivers" in drawn


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Profil"], "did you mean Profile?"),
        (["--api", "opncl"], "did you mean opencl?"),
        (["--require", "cdua"], "cannot require cdua"),
        (["Profile", "--device", "abacus"], "no device matches 'abacus'"),
        (["--timeout", "nan"], "the timeout must be above 0"),
        (["KernelArgAccessQualifier", "--opencl", "1.1"], "it came with 1.2"),
        (["Profile", "--output", "no/such/folder/run.json"], "run.json"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(cli, arguments, message):
    finished = cli("verify", *arguments)
    assert finished.returncode == 2
    assert message in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.parametrize(
    ("name", "c_name"),
    [("KernelArgAccessQualifier", ""), ("Access", "c_name: cl_kernel_arg_access_qualifier,")],
)
def test_an_overlay_written_from_scratch_is_put_to_the_driver(
    overlay, statuses, opencl_device, name, c_name
):
    specs = overlay(
        f"{{api: opencl, name: {name}, {c_name} repr: C,"
        " variants: [{name: ReadOnly, value: 4512}, {name: WRITE_ONLY, value: 4514}]}"
    )
    report = verify(name, specs=specs, devices=opencl_device, live_only=True)
    assert statuses(report) == {"ReadOnly": "proven", "WRITE_ONLY": "mismatch"}


@pytest.mark.parametrize("name", ["Filter", "Smoothing"])  # either side of FilterMode
def test_an_overlay_and_its_bundled_namesake_are_both_probed(overlay, opencl_device, name):
    specs = overlay(
        f"{{api: opencl, name: {name}, aliases: [FilterMode], repr: u32,"
        " variants: [{name: CL_FILTER_LINEAR, value: 0x1140}]}"
    )
    report = verify([name, "FilterMode"], specs=specs, devices=opencl_device, live_only=True)
    found = {(result.enum, result.status) for result in report.results}
    assert found == {(name, "mismatch"), ("FilterMode", "proven")}


def test_values_are_listed_as_the_spec_writes_them(cli):
    assert "opencl.LayerInfo.Name 0x4241" in " ".join(cli("verify", "LayerInfo").stdout.split())
