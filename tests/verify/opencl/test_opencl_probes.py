import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MUTATE = Path(__file__).parents[3] / "tools" / "mutate.py"
FOUNDING = {
    "Full",
    "CL_KERNEL_ARG_ACCESS_READ_ONLY",
    "CL_KERNEL_ARG_ACCESS_WRITE_ONLY",
    "CL_KERNEL_ARG_ACCESS_READ_WRITE",
    "CL_KERNEL_ARG_ACCESS_NONE",
}


def by_name(report):
    return {result["c_name"] or result["variant"]: result for result in report["results"]}


def with_status(report, status):
    return [
        result["c_name"] or result["variant"]
        for result in report["results"]
        if result["status"] == status and not result["alias_of"]
    ]


@pytest.fixture(scope="module")
def full_run(verify_on, pip_pocl):
    return verify_on(pip_pocl)


def test_pips_pocl_proves_most_of_the_core_api(full_run):
    status, report = full_run
    assert (status, report["failures"], report["missing"]) == (0, [], [])
    proven = with_status(report, "proven")
    assert set(proven) >= FOUNDING
    # A few values depend on the processor, such as whether its clock equals another answer.
    assert len(proven) >= (245 if shutil.which("ld") else 210)


def test_a_full_profile_driver_says_nothing_of_the_embedded_one(full_run):
    assert by_name(full_run[1])["Embedded"]["status"] == "unverified"


def test_a_known_deviation_is_shown_and_proves_nothing(full_run):
    task = by_name(full_run[1])["CL_COMMAND_TASK"]
    assert task["status"] == "unverified"
    assert [(e["verdict"], e["observed"]) for e in task["evidence"]] == [("deviation", 0x11F0)]


@pytest.mark.skipif(not shutil.which("ld"), reason="PoCL launches no kernel without ld")
def test_another_error_that_also_applies_is_no_mismatch(full_run):
    result = by_name(full_run[1])["CL_INVALID_WORK_ITEM_SIZE"]
    assert result["status"] == "unverified"
    assert "INVALID_WORK_GROUP_SIZE" in result["reason"]


def test_keys_with_equal_answers_are_not_proven(full_run):
    result = by_name(full_run[1])["CL_PROFILING_COMMAND_END"]
    assert result["status"] == "unverified"
    assert "several numbers" in result["reason"]


def test_other_drivers_raise_no_false_alarm(verify_on, other_driver):
    status, report = verify_on(other_driver)
    assert with_status(report, "mismatch") == []
    assert [failure for failure in report["failures"] if not failure["deviation"]] == []
    assert (status, report["missing"]) == (0, [])
    proven = with_status(report, "proven")
    assert set(proven) >= FOUNDING
    assert len(proven) >= 175


@pytest.mark.parametrize(
    ("enum", "values"),
    [
        ("Profile", {"Full": "EMBEDDED_PROFILE", "Embedded": "FULL_PROFILE"}),
        ("KernelArgAccessQualifier", {"ReadOnly": 0x11A1, "WriteOnly": 0x11A0}),
        ("ErrorCode", {"InvalidArgIndex": -51, "InvalidArgSize": -49}),
        ("CommandType", {"ReadBuffer": 0x7777}),
        ("ImageInfo", {"Width": 0x1115, "Height": 0x1114}),
        ("DeviceInfo", {"Version": 0x103D, "OpenclCVersion": 0x102F}),
        ("MemFlags", {"HostReadOnly": 1 << 7, "HostWriteOnly": 1 << 8}),
    ],
)
def test_wrong_values_are_mismatches(verify_on, pip_pocl, edited, enum, values):
    status, report = verify_on(pip_pocl, enum, "--specs", edited(f"opencl/{enum}", values))
    accused = {r["variant"] for r in report["results"] if r["status"] == "mismatch"}
    assert status == 1
    assert accused == values.keys() - {"Embedded"}


def test_a_spec_cannot_hide_behind_a_deviation(verify_on, pip_pocl, edited):
    values = {"ImageFormatNotSupported": -59, "InvalidOperation": -10}
    status, report = verify_on(pip_pocl, "ErrorCode", "--specs", edited("opencl/ErrorCode", values))
    assert status == 1
    assert "CL_IMAGE_FORMAT_NOT_SUPPORTED" not in with_status(report, "proven")


def test_no_sampled_mutant_survives(pip_pocl, monkeypatch):
    monkeypatch.setenv("OCL_ICD_VENDORS", str(pip_pocl))
    arguments = ["--api=opencl", "--device=Portable", "--sample=60", "--seed=1"]
    done = subprocess.run([sys.executable, MUTATE, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "60 swap" in done.stdout


def test_without_a_linker_only_launches_are_left_out(verify_on, pip_pocl, tmp_path):
    status, report = verify_on(pip_pocl, PATH=tmp_path)
    assert (status, report["failures"]) == (0, [])
    assert set(with_status(report, "proven")) >= FOUNDING
    assert "`ld`" in by_name(report)["CL_FILTER_LINEAR"]["reason"]
