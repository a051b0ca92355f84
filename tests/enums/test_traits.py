import copy
import enum
import operator

import numpy
import pytest

import gpuspec
from gpuspec.cuda import CUresourcetype, CUresourceViewFormat
from gpuspec.cudart import cudaTextureReadMode
from gpuspec.opencl import KernelArgAccessQualifier, Profile

ARRAY, MIPMAPPED, LINEAR, PITCH2D = CUresourcetype
ORDERINGS = [operator.lt, operator.le, operator.gt, operator.ge]


@pytest.fixture
def make(overlay):
    def build(traits, repr_="u8", values=(1, 2)):
        first, second = values
        text = (
            f"{{api: demo, name: E, repr: {repr_}, traits: [{traits}], variants: ["
            f"{{name: A, value: {first}, display: first}}, {{name: B, value: {second}}}]}}"
        )
        return gpuspec.load(overlay(text)).demo.E

    return build


def test_lookup_works_as_in_the_standard_library():
    assert issubclass(CUresourcetype, enum.IntEnum) and issubclass(Profile, enum.StrEnum)
    assert CUresourcetype(2) is CUresourcetype["CU_RESOURCE_TYPE_LINEAR"] is LINEAR
    assert CUresourcetype(LINEAR) is CUresourcetype(numpy.uint8(2)) is LINEAR
    assert (LINEAR.name, LINEAR.value, type(LINEAR.value)) == ("CU_RESOURCE_TYPE_LINEAR", 2, int)
    assert repr(LINEAR) == "<CUresourcetype.CU_RESOURCE_TYPE_LINEAR: 2>"
    assert (len(CUresourcetype), next(reversed(CUresourcetype))) == (4, PITCH2D)
    assert LINEAR in CUresourcetype and 2 in CUresourcetype and 9 not in CUresourcetype
    with pytest.raises(ValueError, match="9 is not a valid CUresourcetype"):
        CUresourcetype(9)
    with pytest.raises(KeyError):
        CUresourcetype["LINEAR"]


def test_members_cannot_be_changed():
    with pytest.raises(AttributeError):
        CUresourcetype.CU_RESOURCE_TYPE_LINEAR = 7
    with pytest.raises(AttributeError):
        LINEAR.value = 7


def test_c_names_reach_the_same_class_and_member():
    qualifier = gpuspec.opencl.cl_kernel_arg_access_qualifier
    assert qualifier.CL_KERNEL_ARG_ACCESS_NONE is KernelArgAccessQualifier.NoneType
    assert [int(member) for member in qualifier] == [4512, 4513, 4514, 4515]


def test_another_enums_member_is_not_a_value():
    other = cudaTextureReadMode(1)
    assert other == 1 == MIPMAPPED
    assert other != MIPMAPPED and not operator.eq(other, MIPMAPPED)
    assert other not in CUresourcetype
    assert len({other, MIPMAPPED}) == 2
    with pytest.raises(gpuspec.ConversionError):
        CUresourcetype(other)
    for ordering in ORDERINGS:
        with pytest.raises(TypeError, match="different enums"):
            ordering(other, MIPMAPPED)


def test_members_are_equal_across_loads():
    old = gpuspec.load(cuda="11.8").cuda.CUresourcetype
    assert old is not CUresourcetype
    assert old(2) == LINEAR and old(1) < LINEAR and CUresourcetype(old(2)) is LINEAR


def test_debug_and_display(make):
    assert (f"{LINEAR:?}", str(LINEAR), f"{LINEAR:03}") == ("CU_RESOURCE_TYPE_LINEAR", "2", "002")
    assert f"{Profile.Full}" == "FULL_PROFILE"
    shown = make("Debug, Display")
    assert [str(shown.A), f"{shown.B}", f"{shown.A:>6}"] == ["first", "B", " first"]
    assert [f"{shown.A:?}", f"{shown.A:#x}"] == ["A", "0x1"]
    with pytest.raises(TypeError, match="Debug"):
        format(Profile.Full, "?")


def test_hash(make):
    assert {2: "found"}[LINEAR] == "found"
    plain = make("")
    with pytest.raises(TypeError, match="Hash"):
        hash(plain.A)
    assert plain(plain.A) is plain(1) is plain.A
    assert Profile(Profile.Full) is Profile("FULL_PROFILE") is Profile.Full


def test_ordering(make):
    assert ARRAY < MIPMAPPED <= MIPMAPPED < 2 and sorted([PITCH2D, ARRAY]) == [ARRAY, PITCH2D]
    words = make("PartialEq, PartialOrd", "string", ("zebra", "ant"))
    assert words.A < words.B
    for ordering in ORDERINGS:
        with pytest.raises(TypeError, match="PartialOrd"):
            ordering(Profile.Full, Profile.Embedded)


def test_clamp():
    assert [member.clamp(MIPMAPPED, LINEAR) for member in CUresourcetype] == [1, 1, 2, 2]
    with pytest.raises(ValueError, match="low <= high"):
        ARRAY.clamp(LINEAR, MIPMAPPED)


def test_a_method_whose_trait_is_absent_does_not_exist():
    methods = ("from_raw", "try_from", "to_raw", "clamp")
    assert [m for m in methods if hasattr(KernelArgAccessQualifier, m)] == ["from_raw", "to_raw"]
    assert [m for m in methods if hasattr(Profile, m)] == ["try_from"]
    assert [m for m in methods if hasattr(CUresourceViewFormat, m)] == ["clamp"]


def test_conversions(make):
    member = KernelArgAccessQualifier.from_raw(4512)
    assert member is KernelArgAccessQualifier.ReadOnly and type(member.to_raw()) is int
    assert KernelArgAccessQualifier.from_raw(numpy.uint32(4512)) is member
    assert Profile.try_from("EMBEDDED_PROFILE") is Profile.Embedded
    assert type(make("Into", "string").A.to_raw()) is str


@pytest.mark.parametrize(
    "raw", [3, 257, True, 1.0, "1", None, [1], MIPMAPPED, enum.IntEnum("Other", "A").A]
)
def test_conversions_are_strict_and_return_the_input(make, raw):
    with pytest.raises(gpuspec.ConversionError) as raised:
        make("Hash, TryFrom").try_from(raw)
    assert raised.value.value is raw


@pytest.mark.parametrize("raw", ["full_profile", "FULL_PROFILE ", b"FULL_PROFILE", 0])
def test_string_conversions_are_exact(raw):
    with pytest.raises(gpuspec.ConversionError) as raised:
        Profile.try_from(raw)
    assert raised.value.value is raw


def test_copying_and_equality_need_no_trait(make):
    member = make("").A
    assert copy.copy(member) is copy.deepcopy(member) is member
    assert member == 1 and member != 2
