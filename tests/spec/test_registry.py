"""Overlays and versioned views."""

import json
import os

import pytest

import gpuspec

HISTORY = """\
api: cuda
name: Moving
aliases: [Retired]
repr: i32
variants:
  - {name: Old, value: 1, removed: "12.0"}
  - {name: Moved, value: 122, was: [{before: "12.4", value: 94}, {before: "12.0", value: 93}]}
  - {name: AlsoMoved, alias_of: Moved}
  - {name: Merged, alias_of: Moved, was: [{before: "12.0", value: 7}]}
  - {name: Late, value: 5, since: "12.10"}
  - {name: Future, value: 6, since: "99.0"}
"""
RETIRED = """\
{api: cuda, name: Retired, repr: i32, removed: "11.8", variants: [{name: X, value: 0}]}
"""
EXTENDED = """\
api: opencl
name: Extended
repr: u32
since: "2.0"
variants:
  - {name: Core, value: 1}
  - {name: Uuid, value: 2, since: "3.1"}
  - {name: UuidKhr, alias_of: Uuid, extension: cl_khr_device_uuid}
  - {name: Both, value: 3, since: "3.0", extension: cl_khr_other}
"""


@pytest.mark.parametrize(
    ("version", "members"),
    [
        ("11.8", {"Old": 1, "Moved": 93, "AlsoMoved": 93, "Merged": 7}),
        ("12", {"Moved": 94, "AlsoMoved": 94, "Merged": 94}),
        ("12.9.1", {"Moved": 122, "AlsoMoved": 122, "Merged": 122}),
        ("13.0", {"Moved": 122, "AlsoMoved": 122, "Merged": 122, "Late": 5}),
        (None, {"Moved": 122, "AlsoMoved": 122, "Merged": 122, "Late": 5, "Future": 6}),
    ],
)
def test_a_view_has_its_versions_variants_and_values(overlay, version, members):
    assert dict(gpuspec.load(overlay(HISTORY), cuda=version).cuda.Moving.__members__) == members


def test_an_extension_applies_in_any_version_and_its_alias_stands_alone(overlay):
    enum = gpuspec.load(overlay(EXTENDED), opencl="1.2").opencl.Extended
    assert [(member.name, member.value) for member in enum] == [("UuidKhr", 2), ("Both", 3)]


def test_an_enum_of_its_own_beats_an_alias_while_it_exists(overlay):
    overlay(HISTORY)
    folder = overlay(RETIRED, "Retired.yaml")
    assert gpuspec.load(folder, cuda="11.7").cuda.Retired.__name__ == "Retired"
    assert gpuspec.load(folder).cuda.Retired.__name__ == "Moving"


@pytest.mark.parametrize("version", ["8.0", "11.9", "99.0", "newest", ""])
def test_an_uncovered_version_is_refused_with_the_range(version):
    with pytest.raises(ValueError, match=r"covers cuda 11\.7 to 13\."):
        gpuspec.load(cuda=version)


def test_absent_enums_say_why(overlay):
    with pytest.raises(AttributeError, match="did you mean CUresourcetype"):
        _ = gpuspec.load().cuda.CUresourceType
    with pytest.raises(AttributeError, match=r"not covered for 9\.2"):
        _ = gpuspec.load(cuda="9.2").cuda.CUresourcetype
    with pytest.raises(AttributeError, match=r"removed in 11\.8"):
        _ = gpuspec.load(overlay(RETIRED)).cuda.Retired
    with pytest.raises(AttributeError, match=r"came with 1\.2"):
        _ = gpuspec.load(opencl="1.1").opencl.KernelArgAccessQualifier


def test_an_overlay_replaces_the_enum_under_all_its_names(edited):
    specs = gpuspec.load(edited("cuda/CUresourcetype", {"CU_RESOURCE_TYPE_ARRAY": 9}))
    assert specs.cuda.CUresourcetype_enum is specs.cuda.CUresourcetype
    assert specs.cuda.CUresourcetype.CU_RESOURCE_TYPE_ARRAY == 9
    assert gpuspec.cuda.CUresourcetype.CU_RESOURCE_TYPE_ARRAY == 0


def test_the_first_of_gpuspec_path_wins_and_arguments_beat_it(python, overlay):
    spec = "{api: mylib, name: Mode, repr: u8, variants: [{name: A, value: %d}]}"
    one, two, three = (overlay(spec % n, f"{n}/Mode.yaml") / str(n) for n in (1, 2, 3))
    code = (
        "import gpuspec; from gpuspec.mylib import Mode;"
        f"print(int(Mode.A), int(gpuspec.load({str(three)!r}).mylib.Mode.A))"
    )
    assert python(code, env={"GPUSPEC_PATH": f"{one}{os.pathsep}{two}"}).stdout == "1 3\n"


def test_a_missing_overlay_is_an_error(python, tmp_path):
    with pytest.raises(gpuspec.SpecError, match="no such file or folder"):
        gpuspec.load(tmp_path / "typo")
    result = python("from gpuspec.cuda import CUresult", env={"GPUSPEC_PATH": tmp_path / "typo"})
    assert "typo: no such file or folder" in result.stderr


def test_an_earlier_alias_stays_an_alias_in_its_versions_and_in_the_model(cli, overlay):
    folder = overlay("""\
api: cuda
name: Shared
repr: u8
variants:
  - {name: Second, value: 1, was: [{before: "12.0", value: 1, alias_of: C_FIRST}]}
  - {name: First, c_name: C_FIRST, value: 2, was: [{before: "12.0", value: 1}]}
""")
    old, new = (gpuspec.load(folder, cuda=version).cuda.Shared for version in ("11.8", "12.0"))
    assert (old(1).name, old.Second.name, new(1).name) == ("First", "First", "Second")
    step = {"before": "12.0", "value": 1, "alias_of": "First"}
    assert gpuspec.spec_of(new).variants[0].was[0].model_dump() == step
    [exported] = json.loads(cli("export", "json", "Shared", "--specs", folder).stdout)["enums"]
    assert exported["variants"][0]["was"] == [step]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("CUresutl", "did you mean CUresult?"),
        ("cudaError_t", "did you mean cudart.cudaError_t?"),
        ("CUDA_SUCCESS", "it is a variant of cuda.CUresult"),
    ],
)
def test_a_failed_import_says_why(name, cause):
    with pytest.raises(ImportError) as raised:
        exec(f"from gpuspec.cuda import {name}")
    assert cause in str(raised.value)
    assert not hasattr(gpuspec.cuda, name)
