"""What the bundled CUDA specs say, starting with cases from public bug reports."""

import pytest

import gpuspec
from gpuspec import cuda, cudart, describe
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import family_of, releases

RECORDS = [record for record in Registry().enums() if family_of(record.api) == "cuda"]


def as_of(version):
    return gpuspec.load(cuda=version)


def test_700_is_an_illegal_address():
    assert cuda.CUresult(700).name == "CUDA_ERROR_ILLEGAL_ADDRESS"


def test_runtime_error_1_on_either_side_of_the_renumbering():
    assert as_of("9.2").cudart.cudaError(1).name == "cudaErrorMissingConfiguration"
    assert as_of("10.2").cudart.cudaError(1).name == "cudaErrorInvalidValue"


def test_compute_20_went_in_12_0():
    assert as_of("11.8").cuda.CUjit_target.CU_TARGET_COMPUTE_20 == 20
    assert "CU_TARGET_COMPUTE_20" not in as_of("12.0").cuda.CUjit_target.__members__
    assert "CU_TARGET_COMPUTE_20" not in cuda.CUjit_target.__members__


@pytest.mark.parametrize(("version", "value"), [("11.8", 93), ("12.0", 122)])
def test_a_device_attribute_moved_in_12_0(version, value):
    attribute = as_of(version).cuda.CUdevice_attribute(value)
    assert attribute.name == "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS"


@pytest.mark.parametrize(
    ("enum", "value", "text"),
    [
        (cuda.CUresult, 12345, "CUresult(12345)"),
        (cudart.cudaHostAllocFlags, 0x102, "cudaHostAllocMapped|0x100"),
        (cudart.cudaEventFlags, 1, "cudaEventBlockingSync"),
        (cudart.cudaEventRecordFlags, 1, "cudaEventRecordExternal"),
        (cudart.cudaEventWaitFlags, 1, "cudaEventWaitExternal"),
        (cuda.CUctx_flags, 0xC, "CU_CTX_SCHED_BLOCKING_SYNC|CU_CTX_MAP_HOST"),
        (cuda.CUCoredumpGenerationFlags, -(2**31), "CU_COREDUMP_LOG_ONLY"),
        (cuda.CUmemLocationType, 0x7FFFFFFF, "CUmemLocationType(2147483647)"),
        (cuda.CUatomicOperation, 12, "CU_ATOMIC_OPERATION_FLOAT_MAX"),
        (cuda.CUdevice_attribute, 136, "CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK"),
        (
            cuda.CUstreamWaitValue_flags,
            0x40000003,
            "CU_STREAM_WAIT_VALUE_NOR|CU_STREAM_WAIT_VALUE_FLUSH",
        ),
    ],
)
def test_decoding_keeps_the_unknown_and_skips_markers(enum, value, text):
    assert describe(enum, value) == text


def test_a_name_is_its_own_enum_until_it_becomes_an_alias():
    assert len(as_of("11.7").cuda.CUkernelNodeAttrID) == 3
    assert cuda.CUkernelNodeAttrID is cuda.CUlaunchAttributeID
    assert cuda.CUkernelNodeAttrID.CU_KERNEL_NODE_ATTRIBUTE_PRIORITY == 8


def test_every_enum_and_current_error_code_has_a_doc():
    assert [record.name for record in RECORDS if not record.doc] == []
    errors = [r.as_of(None) for r in RECORDS if r.name in ("CUresult", "cudaError", "nvrtcResult")]
    assert len(errors) == 3
    assert [v.name for record in errors for v in record.variants if not v.doc] == []


def test_history_names_only_releases_that_follow_an_imported_one():
    for record in RECORDS:
        dates = {date for item in (record, *record.variants) for date in (item.since, item.removed)}
        dates |= {before for variant in record.variants for before, _ in variant.was}
        earlier = {"10.1", "10.2", "11.7"} if record.name == "cudaError" else set()
        assert dates - {None} <= {*releases("cuda")[1:], *earlier}, record.name
