import enum

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gpuspec
from gpuspec.cuda import CUresourcetype
from gpuspec.opencl import Profile

SPEC = """\
api: demo
name: Bits
kind: flags
repr: i16
variants:
  - {name: Nothing, value: 0}
  - {name: A, value: 1}
  - {name: B, value: 2}
  - {name: C, value: 4}
  - {name: BAndC, value: 6}
  - {name: Top, value: 0x8000}
  - {name: Low, value: 0xF, role: mask}
"""


@pytest.fixture(scope="module")
def bits(tmp_path_factory):
    path = tmp_path_factory.mktemp("flags") / "Bits.yaml"
    path.write_text(SPEC)
    return gpuspec.load(path).demo.Bits


def test_flags_keep_unknown_bits(bits):
    assert issubclass(bits, enum.IntFlag)
    assert bits(0x101) & ~bits.A == 0x100
    assert ~bits.A == 0xFFFE
    assert bits(0x101) is bits.A | 0x100
    assert repr(bits(0x103)) == "<Bits.A|B|0x100: 259>"
    assert format(bits(0x100), "?") == "0x100"


def test_iteration_and_membership(bits):
    assert list(bits) == [bits.A, bits.B, bits.C, bits.Top]
    assert list(bits(0x105)) == [bits.A, bits.C]
    assert bits.B in bits.BAndC and bits.A not in bits.BAndC and not bits.Nothing


def test_flags_stay_within_their_width_and_enum(bits):
    assert bits(-0x8000) is bits.Top
    for raw in (0x10000, -1):
        with pytest.raises(gpuspec.ConversionError):
            bits.try_from(raw)
    with pytest.raises(ValueError):
        _ = bits.A | 0x10000
    with pytest.raises(TypeError, match="different enums"):
        _ = bits.A | CUresourcetype(2)


@given(st.integers(0, 0xFFFF), st.integers(0, 0xFFFF))
def test_operators_match_plain_integers(bits, a, b):
    results = [bits(a) | bits(b), a & bits(b), bits(a) ^ b, bits(a) & ~b, ~bits(a)]
    assert results == [a | b, a & b, a ^ b, a & ~b, a ^ 0xFFFF]
    assert {type(result) for result in results} == {bits}


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "Nothing"),
        (3, "A|B"),
        (7, "A|BAndC"),
        (0xF, "A|BAndC|0x8"),
        (0x30000, "0x30000"),
        (-0x7FFF, "A|Top"),
        (-(2**40), "Bits(-1099511627776)"),
    ],
)
def test_describe_splits_flags(bits, value, text):
    assert gpuspec.describe(bits, value) == text


def test_describe_keeps_an_unknown_value(overlay):
    assert gpuspec.describe(CUresourcetype, 2) == "CU_RESOURCE_TYPE_LINEAR"
    assert gpuspec.describe(CUresourcetype, 9) == "CUresourcetype(9)"
    assert gpuspec.describe(CUresourcetype, 2**32 + 2) == "CUresourcetype(4294967298)"
    assert gpuspec.describe(Profile, Profile.Full) == "Full"
    assert gpuspec.describe(Profile, "TINY") == "Profile('TINY')"
    text = (
        "{api: demo, name: E, repr: C, variants: [{name: Max, value: 1, role: sentinel},"
        " {name: One, value: 1}, {name: End, value: 2, role: sentinel}, {name: Bad, value: -1}]}"
    )
    marked = gpuspec.load(overlay(text)).demo.E
    assert [gpuspec.describe(marked, n) for n in (1, 2, 0xFFFFFFFF)] == ["One", "E(2)", "Bad"]
    assert marked.Max is marked.One


def test_a_bindings_flag_converts_though_its_header_makes_it_negative(bits):
    binding = enum.IntEnum("Bits", {"Top": -0x8000})
    assert bits.try_from(binding.Top) is bits.Top
