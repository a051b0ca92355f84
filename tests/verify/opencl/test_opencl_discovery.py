import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def vendors(tmp_path, pip_pocl):
    """A folder of ICD files, to which the loader adds pip's PoCL."""
    folder = tmp_path / "vendors"
    folder.mkdir()
    return folder


@pytest.fixture
def library(tmp_path):
    """Compile a library that stands in for a faulty or merely present driver."""
    if not shutil.which("gcc"):
        pytest.skip("gcc is not installed")

    def build(name, source):
        command = ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / name]
        subprocess.run(command, input=source, text=True, check=True)
        return tmp_path / name

    return build


def system_icd(name):
    path = Path("/etc/OpenCL/vendors", name)
    if not path.exists():
        pytest.skip(f"{path} is not installed")
    return path


def full_profile_witnesses(report):
    return [evidence["witness"] for evidence in report["results"][0]["evidence"]]


def test_platforms_that_share_a_name_are_told_apart(verify_on, vendors):
    shutil.copy(system_icd("pocl.icd"), vendors)
    status, report = verify_on(vendors, "Profile")
    assert status == 0
    assert [driver["name"] for driver in report["drivers"]] == ["Portable Computing Language"] * 2
    assert full_profile_witnesses(report) == ["opencl:0:0", "opencl:1:0"]


def test_a_library_listed_twice_is_asked_once(verify_on, vendors, pip_pocl):
    (vendors / "again.icd").write_text(str(pip_pocl.with_name(pip_pocl.read_text().strip())))
    assert len(verify_on(vendors, "Profile")[1]["drivers"]) == 1


def test_a_library_listed_under_two_names_is_asked_once(verify_on, vendors):
    shutil.copy(system_icd("pocl.icd"), vendors)
    _, report = verify_on(vendors, "Profile", OCL_ICD_FILENAMES="libpocl.so.2")
    assert len(report["drivers"]) == 2  # with pip's


def test_a_platform_without_devices_is_a_note(verify_on, vendors):
    shutil.copy(system_icd("rusticl.icd"), vendors)
    status, report = verify_on(vendors, "Profile", RUSTICL_ENABLE="")
    assert status == 0
    assert "the OpenCL platform rusticl has no devices" in report["notes"]


@pytest.mark.parametrize("contents", [b"libabsent.so\r\n", b"", b"\xff\0\xfe"])
def test_an_icd_file_without_its_library_is_a_note(verify_on, vendors, contents):
    (vendors / "gone.icd").write_bytes(contents)
    status, report = verify_on(vendors, "Profile")
    assert status == 0
    assert any("gone.icd" in note for note in report["notes"])


def test_a_library_that_cannot_be_opened_fails_beside_the_others(verify_on, vendors, tmp_path):
    (tmp_path / "libbroken.so").write_text("not a library")
    (vendors / "broken.icd").write_text(str(tmp_path / "libbroken.so"))
    status, report = verify_on(vendors, "Profile")
    assert status == 3
    assert "libbroken.so" in report["failures"][0]["detail"]
    assert full_profile_witnesses(report) == ["opencl:1:0"]


def test_a_driver_that_crashes_on_loading_hides_no_other(verify_on, vendors, library):
    crashing = library("libcrash.so", "__attribute__((constructor)) void f() {__builtin_trap();}")
    (vendors / "crash.icd").write_text(str(crashing))
    status, report = verify_on(vendors, "Profile")
    assert status == 3
    assert [(f["kind"], "crash.icd" in f["witness"]) for f in report["failures"]] == [
        ("crash", True)
    ]
    assert full_profile_witnesses(report) == ["opencl:1:0"]


def test_no_driver_at_all_is_incomplete(verify_on, tmp_path):
    status, report = verify_on(tmp_path / "absent.so", "Profile")
    assert (status, report["drivers"]) == (3, [])


def test_cuda_without_nvidias_platform_gets_advice(verify_on, vendors, library):
    libcuda = library("libcuda.so.1", "int present;")
    status, report = verify_on(vendors, "Profile", LD_LIBRARY_PATH=libcuda.parent)
    assert status == 0
    assert any("libnvidia-opencl.so.1" in n and "nvidia.icd" in n for n in report["notes"])


def test_pocl_works_without_a_writable_home(verify_on, pip_pocl, tmp_path):
    (tmp_path / "file").touch()
    cache = tmp_path / "file" / "cache"
    status, _ = verify_on(
        pip_pocl, "KernelArgAccessQualifier", XDG_CACHE_HOME=cache, TMPDIR=tmp_path
    )
    assert status == 0
