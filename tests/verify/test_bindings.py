"""What plain `verify` catches with no GPU, through the constants compiled into the bindings."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from gpuspec.spec import BUNDLED_SPECS
from gpuspec.spec.registry import Registry
from gpuspec.verify import Driver, verify
from gpuspec.verify.bindings import Binding
from gpuspec.verify.verdicts import Case, judge

pytestmark = pytest.mark.skipif(not find_spec("cuda"), reason="cuda-python is not installed")


@pytest.fixture
def rewritten(overlay):
    """Verify a bundled spec in which one piece of text is replaced."""

    def run(spec, old, new, **options):
        text = Path(BUNDLED_SPECS, f"{spec}.yaml").read_text(encoding="utf-8")
        assert old in text
        return verify(spec.replace("/", "."), specs=overlay(text.replace(old, new)), **options)

    return run


def mismatches(report):
    return {r.variant: r.reason for r in report.results if r.status == "mismatch"}


def test_the_bundled_specs_agree_with_the_bindings():
    report = verify(packages={"gpuspec.verify.none": ["cuda", "cudart", "nvrtc", "opencl"]})
    assert mismatches(report) == {}
    assert {binding.id for binding in report.bindings} == {"cuda-python", "pyopencl"}
    agreed = {result.api for result in report.results if result.status == "agreed"}
    assert agreed == {"cuda", "cudart", "nvrtc", "opencl"}
    assert report.outcome == "incomplete"


def test_a_wrong_value_is_shown_with_its_line(edited):
    folder = edited("cuda/CUresourcetype", {"CU_RESOURCE_TYPE_LINEAR": 9})
    (wrong,) = (r for r in verify("CUresourcetype", specs=folder).results if r.status == "mismatch")
    assert ("cuda-python", 2) in {(item.witness, item.observed) for item in wrong.evidence}
    assert "LINEAR, value: 9" in Path(wrong.path).read_text().splitlines()[wrong.line - 1]


@pytest.mark.parametrize(
    ("spec", "right", "typo"),
    [
        ("cuda/CUresourcetype", "CU_RESOURCE_TYPE_LINEAR", "CU_RESOURCE_TYPE_LINAER"),
        ("cudart/cudaHostAllocFlags", "cudaHostAllocMapped", "cudaHostAllocMaped"),
        ("opencl/DeviceType", "CL_DEVICE_TYPE_ACCELERATOR", "CL_DEVICE_TYPE_ACELERATOR"),
    ],
)
def test_a_misspelt_name_is_a_mismatch(rewritten, spec, right, typo):
    (reason,) = mismatches(rewritten(spec, right, typo)).values()
    assert reason.endswith(f"has no {typo}; did you mean {right}?")


def test_a_new_variant_needs_a_since(rewritten):
    last = "CU_RESOURCE_TYPE_PITCH2D, value: 3"
    report = rewritten("cuda/CUresourcetype", last, f"{last}}}\n  - {{name: NEW, value: 4")
    assert "set `since`" in mismatches(report)["NEW"]
    later = f'{last}}}\n  - {{name: NEW, value: 4, since: "99.0"'
    assert rewritten("cuda/CUresourcetype", last, later).results[-1].status == "unverified"


def test_a_repr_too_narrow_for_the_real_value_hides_nothing(overlay):
    spec = (
        "{api: cuda, name: CUresult, repr: u8, variants: [{name: CUDA_ERROR_UNKNOWN, value: 231}]}"
    )
    assert "CUDA_ERROR_UNKNOWN" in mismatches(verify("CUresult", specs=overlay(spec)))  # 999 % 256


def test_live_only_leaves_the_bindings_out():
    report = verify("CUresourcetype", live_only=True)
    assert report.bindings == ()
    assert {result.status for result in report.results} <= {"proven", "unverified"}


def test_a_binding_is_held_against_its_own_version_in_an_older_view():
    report = verify("CUdevice_attribute", cuda="11.8")
    (moved,) = (r for r in report.results if r.variant.endswith("USE_64_BIT_STREAM_MEM_OPS"))
    assert (moved.value, moved.status) == (93, "unverified")
    assert mismatches(report) == {}


@pytest.mark.parametrize(("version", "status"), [("13.3.1", "unverified"), ("13.4.1", "mismatch")])
def test_a_known_gap_excuses_only_the_bindings_that_have_it(version, status):
    record = Registry().find("cuda", "CUstreamAtomicReductionDataType")
    name = "CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32"
    speaks = {"cuda": version.rpartition(".")[0]}
    witness = Driver("cuda-python", "cuda", "cuda-python", version, None, "binding", speaks)
    gappy = Binding(witness, {name: 14}, {record.name: (name,)}, whole=True)
    results, _ = judge(Case(record, record, [], gappy), lambda api, name: True)
    assert [result.status for result in results] == ["agreed", status]


@pytest.mark.parametrize(
    ("spec", "first", "second"),
    [
        ("opencl/KernelArgAccessQualifier", "ReadOnly", "WriteOnly"),
        ("opencl/FilterMode", "Nearest", "Linear"),
        ("opencl/DeviceInfo", "Name", "Vendor"),
    ],
)
def test_names_swapped_between_lines_are_mismatches(overlay, spec, first, second):
    text = Path(BUNDLED_SPECS, f"{spec}.yaml").read_text(encoding="utf-8")
    swap = {first: second, second: first}
    text = re.sub(rf"(?<=name: )({first}|{second})(?=,)", lambda name: swap[name[0]], text)
    found = mismatches(verify(spec.replace("/", "."), specs=overlay(text)))
    assert set(found) == {first, second}
    assert "the c_name on this line is" in found[first]


def test_a_variant_may_be_renamed_if_it_keeps_its_c_name(rewritten):
    report = rewritten("opencl/DeviceType", "name: Gpu,", "name: Graphics,")
    assert report.results[2].status in ("proven", "agreed")


def test_a_member_of_another_enum_is_a_mismatch(rewritten):
    last = "CU_RESOURCE_TYPE_PITCH2D, value: 3"
    stray = f"{last}}}\n  - {{name: CU_LIMIT_MAX_L2_FETCH_GRANULARITY, value: 5"
    (reason,) = mismatches(rewritten("cuda/CUresourcetype", last, stray)).values()
    assert reason.endswith("in another enum")
