import re
import sys
from pathlib import Path

import pytest

from gpuspec.spec import BUNDLED_SPECS

LIBRARIES = pytest.mark.parametrize(
    ("library", "spec", "codes"),
    [
        ("cuda:library", "cuda/CUresult", {"CUDA_ERROR_NOT_READY": 600, "CUDA_ERROR_ASSERT": 710}),
        ("cudart:binding", "cudart/cudaError", {"cudaErrorNotReady": 600, "cudaErrorAssert": 710}),
        ("nvrtc:library", "nvrtc/nvrtcResult", {"NVRTC_SUCCESS": 0, "NVRTC_ERROR_COMPILATION": 6}),
    ],
    ids=["libcuda", "libcudart", "nvrtc"],
)


def test_correct_specs_raise_no_alarm(everything):
    status, report = everything
    assert status == 0
    assert report["failures"] == []


@pytest.mark.parametrize(
    ("library", "enum", "least"),
    [
        ("cuda:library", "CUresult", 85),
        ("cudart:binding", "cudaError", 130),
        ("nvrtc:library", "nvrtcResult", 12),
    ],
)
def test_a_library_names_its_errors_and_is_no_device(witness, everything, library, enum, least):
    witness(library)
    proven = [r for r in everything[1]["results"] if (r["enum"], r["status"]) == (enum, "proven")]
    assert len(proven) >= least
    assert {result["proven_by"] for result in proven} == {"library"}
    assert {seen["method"] for result in proven for seen in result["evidence"]} == {"named"}


@LIBRARIES
def test_a_swapped_pair_is_a_mismatch(witness, live, having, edited, library, spec, codes):
    witness(library)
    swapped = dict(zip(codes, reversed(codes.values()), strict=True))
    status, report = live(Path(spec).name, "--specs", edited(spec, swapped))
    assert status == 1
    assert having(report, "mismatch") == set(codes)


@LIBRARIES
def test_the_sweep_finds_a_code_that_the_spec_lacks(witness, live, overlay, library, spec, codes):
    witness(library)
    name, value = list(codes.items())[-1]
    text = Path(BUNDLED_SPECS, f"{spec}.yaml").read_text(encoding="utf-8")
    folder = overlay(re.sub(rf".*name: {name},.*\n", "", text))
    status, report = live(Path(spec).name, "--specs", folder)
    [missing] = [entry for entry in report["missing"] if entry["name"] == name]
    assert status == 0
    assert missing["value"] == value
    assert f"name: {name}, value: {value}" in missing["yaml"]


@pytest.mark.skipif(sys.platform != "linux", reason="relies on LD_LIBRARY_PATH")
def test_a_broken_driver_is_reported_while_the_runtime_is_checked(witness, live, having, tmp_path):
    witness("cudart:binding")
    (tmp_path / "libcuda.so.1").write_bytes(b"not a library" * 100)
    status, report = live("CUresult", "cudaError", env={"LD_LIBRARY_PATH": tmp_path})
    assert status == 3
    assert "libcuda.so.1" in report["failures"][0]["detail"]
    assert "cudaErrorInvalidValue" in having(report, "proven")


def test_a_driver_without_a_device_proves_no_behaviour(witness, live, having):
    witness("cuda:library")
    status, report = live("CUresourcetype", env={"CUDA_VISIBLE_DEVICES": ""})
    assert status == 3
    assert not having(report, "proven")
    assert any("finds no CUDA device" in note for note in report["notes"])


def test_every_probe_is_about_a_bundled_enum(witness, python):
    witness("cudart:binding")
    finished = python(
        "from gpuspec.spec.registry import Registry\n"
        "from gpuspec.verify.cuda import BACKENDS\n"
        "enums = {e for backend in BACKENDS for p in backend.probes.values() for e in p.enums}\n"
        "registry = Registry()\n"
        "print(len(enums) > 50, [e for e in enums if not registry.find(*e.split('.'))])"
    )
    assert finished.stdout == "True []\n"
