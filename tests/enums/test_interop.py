"""Members go straight into other libraries."""

import ctypes
import dataclasses
import json
import pickle
import shutil
import subprocess

import numpy
import pydantic
import pyopencl
import pytest

import gpuspec
from gpuspec.cuda import CUresourcetype
from gpuspec.opencl import (
    DeviceInfo,
    DeviceType,
    KernelArgAccessQualifier,
    MemFlags,
    PlatformInfo,
    Profile,
)

LINEAR = CUresourcetype.CU_RESOURCE_TYPE_LINEAR


def test_pyopencl_calls():
    try:
        platforms = pyopencl.get_platforms()
    except pyopencl.Error:
        pytest.skip("no OpenCL driver")
    platform = next(platform for platform in platforms if platform.get_devices())
    assert Profile.try_from(platform.get_info(PlatformInfo.Profile)) == platform.profile
    device = platform.get_devices(DeviceType.All)[0]
    assert device.get_info(DeviceInfo.Name) == device.name
    flags = MemFlags.ReadOnly | MemFlags.AllocHostPtr
    assert MemFlags(pyopencl.Buffer(pyopencl.Context([device]), flags, 16).flags) is flags


def test_cuda_python_calls():
    driver = pytest.importorskip("cuda.bindings.driver", reason="no cuda-python on this system")
    runtime = pytest.importorskip("cuda.bindings.runtime")
    error = gpuspec.cudart.cudaError_t.cudaErrorInvalidValue
    status, name = runtime.cudaGetErrorName(error)
    assert name == b"cudaErrorInvalidValue"
    assert gpuspec.cudart.cudaError_t.try_from(status).name == "cudaSuccess"
    descriptor = driver.CUDA_RESOURCE_DESC()
    descriptor.resType = LINEAR
    assert descriptor.resType == LINEAR == driver.CUresourcetype.CU_RESOURCE_TYPE_LINEAR
    assert CUresourcetype(descriptor.resType) is LINEAR


@pytest.mark.skipif(not shutil.which("gcc"), reason="no gcc")
def test_ctypes_passes_the_whole_width(tmp_path):
    source = "unsigned long long top(unsigned long long bits) { return bits >> 32; }"
    library = tmp_path / "top.so"
    subprocess.run(["gcc", "-shared", "-xc", "-", "-o", library], input=source.encode(), check=True)
    top = ctypes.CDLL(str(library)).top
    top.argtypes = [MemFlags]
    assert top(MemFlags(5 << 32)) == top(gpuspec.ctype_of(MemFlags)(5 << 32)) == 5
    with pytest.raises(ctypes.ArgumentError):
        top(LINEAR)


def test_ctypes_takes_text_for_a_string_enum_and_no_address():
    texts = [Profile.Full, "FULL_PROFILE", b"FULL_PROFILE"]
    assert {Profile.from_param(text).value for text in texts} == {b"FULL_PROFILE"}
    with pytest.raises(gpuspec.ConversionError):
        Profile.from_param(7)


def test_ctype_of():
    assert gpuspec.ctype_of(CUresourcetype) is ctypes.c_uint32
    assert gpuspec.ctype_of(gpuspec.cuda.CUresourceViewFormat) is ctypes.c_int32
    assert gpuspec.ctype_of(gpuspec.opencl.KernelArgAccessQualifier) is ctypes.c_int
    assert gpuspec.ctype_of(DeviceType) is ctypes.c_uint64
    with pytest.raises(TypeError, match="not a gpuspec enum"):
        gpuspec.ctype_of(int)


def test_json_numpy_match_and_dataclasses():
    assert json.dumps([LINEAR, Profile.Full]) == '[2, "FULL_PROFILE"]'
    assert (numpy.array([LINEAR, 3], numpy.uint32) == LINEAR).tolist() == [True, False]
    match "FULL_PROFILE":
        case Profile.Embedded:
            matched = "embedded"
        case Profile.Full:
            matched = "full"
    assert matched == "full"

    @dataclasses.dataclass
    class Device:
        profile: Profile = Profile.Full

    assert dataclasses.asdict(Device()) == {"profile": Profile.Full}


def test_pydantic():
    class Settings(pydantic.BaseModel):
        resource: CUresourcetype
        profile: Profile = Profile.Full
        flags: MemFlags

    text = '{"resource":2,"profile":"EMBEDDED_PROFILE","flags":1099511627777}'
    settings = Settings.model_validate_json(text)
    assert settings.resource is LINEAR and settings.profile is Profile.Embedded
    assert settings.model_dump_json() == text
    assert Settings(**settings.model_dump()) == settings
    assert Settings(resource=2, flags=1).profile is Profile.Full
    assert Settings.model_json_schema()["$defs"]["CUresourcetype"]["enum"] == [0, 1, 2, 3]
    with pytest.raises(pydantic.ValidationError):
        Settings(resource=9, flags=1)


def test_pydantic_refuses_a_list_and_names_each_value_once():
    class Settings(pydantic.BaseModel):
        model_config = pydantic.ConfigDict(strict=True)
        access: KernelArgAccessQualifier
        profiles: Profile | list[Profile]

    settings = Settings.model_validate_json('{"access": 4512, "profiles": ["FULL_PROFILE"]}')
    assert settings.profiles[0] is Profile.Full
    for access in ("[4512]", "{}", "4512.5", "9"):
        with pytest.raises(pydantic.ValidationError, match="access"):
            Settings.model_validate_json(f'{{"access": {access}, "profiles": []}}')
    schema = Settings.model_json_schema()["$defs"]["KernelArgAccessQualifier"]
    assert schema["enum"] == [4512, 4513, 4514, 4515]


def test_pickles_open_in_another_process(python, overlay):
    own = overlay("{api: demo, name: E, repr: u8, variants: [{name: A, value: 1}]}")
    members = [
        LINEAR,
        Profile.Full,
        MemFlags(1 << 50),
        gpuspec.load(cuda="11.8").cuda.CUjit_target.CU_TARGET_COMPUTE_20,
        gpuspec.load(own).demo.E.A,
        CUresourcetype,
        gpuspec.load(cuda="11.8").cuda.CUjit_target,
        gpuspec.load(own).demo.E,
    ]
    data = pickle.dumps(members)
    assert list(map(id, pickle.loads(data))) == list(map(id, members))
    assert python(f"import pickle; print(pickle.loads({data!r}))").stdout == f"{members}\n"


def test_every_bundled_enum_builds():
    specs = gpuspec.load()
    enums = [getattr(api, name) for api in map(specs.__getattr__, dir(specs)) for name in dir(api)]
    assert len(set(enums)) > 300
    for enum in enums:
        assert all(enum(member.value) is member for member in enum.__members__.values())


def test_help_and_completion_show_everything(python):
    page = python("import gpuspec; help(gpuspec); help(gpuspec.opencl.DeviceType)").stdout
    for part in ("describe(enum", "try_from", "clamp(self", "All = <DeviceType.All"):
        assert part in page
    assert {"CL_DEVICE_TYPE_GPU", "Gpu", "All", "try_from"} <= set(dir(DeviceType))
