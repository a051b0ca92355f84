"""The bundled OpenCL specs, as users meet them."""

import ctypes
import json
import re

import pytest

import gpuspec
from gpuspec import opencl
from gpuspec.spec.registry import Registry


@pytest.fixture(scope="module")
def enums():
    return Registry().select(api="opencl")


def test_device_type_3_is_default_and_cpu_and_4_is_gpu_alone():
    assert list(opencl.DeviceType(3)) == [opencl.DeviceType.Default, opencl.DeviceType.Cpu]
    assert gpuspec.describe(opencl.DeviceType, 3) == "Default|Cpu"
    assert gpuspec.describe(opencl.DeviceType, 4) == "Gpu"


def test_minus_1001_is_platform_not_found():
    assert opencl.ErrorCode(-1001) is opencl.ErrorCode.CL_PLATFORM_NOT_FOUND_KHR


def test_describe_keeps_unknown_values_and_bits():
    assert gpuspec.describe(opencl.ErrorCode, -9999) == "ErrorCode(-9999)"
    assert gpuspec.describe(opencl.DeviceType, 1 << 40 | 4) == "Gpu|0x10000000000"


def test_c_names_work_for_classes_and_members():
    assert opencl.cl_device_type.CL_DEVICE_TYPE_GPU is opencl.DeviceType.Gpu
    assert gpuspec.ctype_of(opencl.cl_device_type) is ctypes.c_uint64


@pytest.mark.parametrize(
    ("enum", "constant"),
    [
        ("cl_device_info", "CL_DRIVER_VERSION"),
        ("cl_device_info", "CL_DEVICE_OPENCL_C_VERSION"),  # deprecated, and still defined
        ("cl_image_info", "CL_IMAGE_BUFFER"),  # likewise
        ("cl_context_properties", "CL_GL_CONTEXT_KHR"),
        ("cl_context_properties", "CL_CONTEXT_D3D11_DEVICE_KHR"),
        ("cl_command_type", "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR"),
        ("cl_mem_flags", "CL_MEM_PROTECTED_ALLOC_ARM"),
        ("cl_queue_properties", "CL_QUEUE_PROPERTIES"),
        ("cl_svm_mem_flags", "CL_MEM_READ_WRITE"),
        ("ErrorCode", "CL_INVALID_EGL_OBJECT_KHR"),
    ],
)
def test_constants_that_cl_xml_files_loosely_are_in_their_true_type(enum, constant):
    assert constant in getattr(opencl, enum).__members__


def test_a_version_has_its_core_constants_and_every_extension():
    info = gpuspec.load(opencl="1.2").opencl.DeviceInfo
    assert info.CL_DEVICE_UUID_KHR == 0x106A
    assert info.CL_DEVICE_QUEUE_PROPERTIES == 0x102A
    assert not {"CL_DEVICE_UUID", "CL_DEVICE_SVM_CAPABILITIES"} & set(info.__members__)


def test_a_constant_in_two_types_has_one_value(enums):
    pairs = {(v.c_name, v.value) for enum in enums for v in enum.variants if v.c_name}
    assert len(pairs) == len({name for name, _ in pairs}) > 1100


def test_every_enum_and_error_code_has_a_doc_that_says_more_than_its_name(enums):
    errors = next(enum for enum in enums if enum.name == "ErrorCode")
    documented = [*enums, *errors.variants]
    for item in documented:
        words = set(re.findall(r"[a-z]+", (item.doc or "").lower()))
        assert len({word for word in words if word not in item.name.lower()}) >= 4, item.name
    assert len({item.doc for item in documented}) == len(documented)


def test_pyopencl_has_no_other_value_for_any_name(enums):
    pyopencl = pytest.importorskip("pyopencl")
    # pyopencl drops the prefix that the constants of a class share.
    classes = {
        "ErrorCode": ("status_code", "CL_"),
        "PlatformInfo": ("platform_info", "CL_PLATFORM_"),
        "DeviceType": ("device_type", "CL_DEVICE_TYPE_"),
        "DeviceInfo": ("device_info", "CL_DEVICE_"),
        "MemFlags": ("mem_flags", "CL_MEM_"),
        "ChannelOrder": ("channel_order", "CL_"),
        "ChannelType": ("channel_type", "CL_"),
        "CommandType": ("command_type", "CL_COMMAND_"),
    }
    compared = 0
    for name, (theirs, prefix) in classes.items():
        members = getattr(opencl, name).__members__
        for short, value in vars(getattr(pyopencl, theirs)).items():
            if prefix + short in members:
                assert members[prefix + short].to_raw() == value, prefix + short
                compared += 1
    assert compared > 250


def test_verify_finds_no_mismatch(cli):
    pytest.importorskip("pyopencl")
    results = json.loads(cli("verify", "--api", "opencl", "--format", "json").stdout)["results"]
    assert [result for result in results if result["status"] == "mismatch"] == []
    assert sum(result["status"] in ("agreed", "proven") for result in results) > 400
