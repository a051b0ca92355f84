from collections import Counter
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def gpu(witness):
    witness("cuda:0")


@pytest.fixture
def by_device(everything):
    results = everything[1]["results"]
    return Counter(
        r["enum"] for r in results if r.get("proven_by") == "device" and not r.get("alias_of")
    )


def test_the_founding_enums_are_proven(by_device):
    assert by_device["CUresourcetype"] == 4
    assert by_device["cudaTextureReadMode"] == 2
    assert by_device["CUresourceViewFormat"] == 34


def test_a_device_proves_hundreds(by_device):
    assert by_device.total() >= 260


def test_probes_state_only_names_that_the_specs_have(everything):
    assert [entry for entry in everything[1]["missing"] if "cuda:0" in entry["witnesses"]] == []


@pytest.mark.parametrize(
    ("spec", "values"),
    [
        ("cuda/CUresourcetype", {"CU_RESOURCE_TYPE_LINEAR": 3, "CU_RESOURCE_TYPE_PITCH2D": 2}),
        ("cudart/cudaTextureReadMode", {"cudaReadModeNormalizedFloat": 2}),
        (
            "cuda/CUresourceViewFormat",
            {"CU_RES_VIEW_FORMAT_UINT_1X32": 16, "CU_RES_VIEW_FORMAT_SINT_1X32": 13},
        ),
        ("cuda/CUarray_format", {"CU_AD_FORMAT_UNSIGNED_INT8": 0x101}),
        ("cuda/CUevent_flags", {"CU_EVENT_DISABLE_TIMING": 16}),
    ],
)
def test_wrong_values_are_caught(live, having, edited, spec, values):
    status, report = live(Path(spec).name, "--specs", edited(spec, values))
    assert status == 1
    assert having(report, "mismatch") == set(values)


def test_a_wrong_value_is_not_blamed_on_an_enum_whose_probe_uses_it(live, having, edited):
    folder = edited("cuda/CUarray_format", {"CU_AD_FORMAT_FLOAT": 77})
    _, report = live("CUarray_format", "CUfilter_mode", "--specs", folder)
    assert having(report, "mismatch") == {"CU_AD_FORMAT_FLOAT"}
    assert "CU_TR_FILTER_MODE_LINEAR" in having(report, "proven")


def test_a_driver_that_may_not_compile_still_proves_the_rest(live, having):
    status, report = live("CUfilter_mode", "CUmemorytype", env={"CUDA_DISABLE_PTX_JIT": 1})
    assert status == 0
    assert "CU_MEMORYTYPE_DEVICE" in having(report, "proven")
