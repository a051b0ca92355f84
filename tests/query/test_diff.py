import json

import pytest

from gpuspec.spec import BUNDLED_SPECS

SPEC = """
api: mylib
name: Mode
c_name: my_mode
repr: u32
traits: [Clone, PartialEq, PartialOrd, Hash]
variants:
  - {name: Fast, c_name: MY_FAST, value: 1}
  - {name: Slow, value: 2}
  - {name: Count, value: 8, role: sentinel}
"""

STRINGS = """
api: mylib
name: Level
repr: string
variants:
  - {name: Low, value: low}
  - {name: High, value: high}
"""


@pytest.fixture
def changes(cli):
    def run(*arguments):
        done = cli("diff", *arguments, "--format", "json")
        assert done.stdout, done.stderr
        found = json.loads(done.stdout)["changes"]
        assert done.returncode == any(change["breaking"] for change in found)
        return found

    return run


@pytest.fixture
def folders(tmp_path):
    def write(old, new):
        for name, text in (("old", old), ("new", new)):
            (tmp_path / name).mkdir()
            (tmp_path / name / "Spec.yaml").write_text(text)
        return tmp_path / "old", tmp_path / "new"

    return write


def kinds(found, breaking):
    return [change["kind"] for change in found if change["breaking"] == breaking]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("  - {name: Slow, value: 2}\n", "", "removed"),
        ("value: 2", 'value: 2, removed: "2.0"', "removed"),
        ("api: mylib", "api: other", "removed"),
        ("value: 2", "value: 4", "renumbered"),
        ("name: Fast", "name: Quick", "renamed"),
        ("name: Mode", "name: Speed", "renamed"),
        ("c_name: MY_FAST, ", "", "lost name"),
        ("c_name: my_mode\n", "", "lost name"),
        (", Hash", "", "lost trait"),
        ("u32", "u8", "narrower repr"),
        ("u32", "i32", "incompatible repr"),
        ("repr:", "kind: flags\nrepr:", "kind"),
    ],
)
def test_breaking_changes(changes, folders, old, new, kind):
    assert kinds(changes(*folders(SPEC, SPEC.replace(old, new))), breaking=True) == [kind]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("value: 2", "value: 0x2", []),
        ("variants:", "variants:\n  - {name: Idle, value: 0}", ["added"]),
        ("value: 8", "value: 9", ["moved"]),
        ("u32", "u64", ["repr"]),
        ("u32", "i64", ["repr"]),
        ("Hash", "Hash, Debug", ["new trait"]),
        ("value: 2", "value: 2, doc: Saves power.", ["doc"]),
        ("name: Mode", "name: Speed\naliases: [Mode]", ["new name"]),
        ("{name: Fast,", "{name: Fast, alias_of: Quick}\n  - {name: Quick,", ["alias_of", "added"]),
    ],
)
def test_compatible_changes(changes, folders, old, new, expected):
    found = changes(*folders(SPEC, SPEC.replace(old, new)))
    assert (kinds(found, breaking=True), kinds(found, breaking=False)) == ([], expected)


def test_the_order_of_lines_matters_only_where_members_compare_by_it(changes, folders):
    *head, low, high = STRINGS.splitlines()
    found = changes(*folders(STRINGS, "\n".join([*head, high, low])))
    assert [(change["kind"], change["new"]) for change in found] == [("reordered", "High < Low")]


def test_cuda_12_removed_and_renumbered(changes):
    found = {c["variant"]: (c["kind"], c["old"], c["new"]) for c in changes("11.8", "12.0")}
    assert found["CU_TARGET_COMPUTE_20"] == ("removed", 20, None)
    assert found["CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS"] == ("renumbered", 93, 122)


@pytest.mark.parametrize("spelling", ["cuda:11.8 cuda:12.0", "--cuda 11.8 12.0", "11.8.0 12"])
def test_other_spellings_of_two_versions(changes, spelling):
    assert changes(*spelling.split()) == changes("11.8", "12.0")


def test_opencl_only_grows_so_going_back_breaks(changes):
    assert kinds(changes("1.0"), breaking=True) == []
    [change] = changes("1.2", "1.1", "--in", "cl_device_type")
    assert (change["c_name"], change["kind"]) == ("CL_DEVICE_TYPE_CUSTOM", "removed")


def test_only_enums_that_both_versions_cover_are_compared(changes):
    assert {change["enum"] for change in changes("9.2", "13.0")} == {"cudaError"}


def test_text_sets_the_breaking_changes_apart(cli):
    arguments = ("diff", "11.8", "12.0", "--in", "CUjit_target")
    breaking, compatible = cli(*arguments).stdout.split("Compatible changes")
    assert "CU_TARGET_COMPUTE_20" in breaking
    assert "CU_TARGET_COMPUTE_90A" in compatible
    assert "CU_TARGET_COMPUTE_90A" not in cli(*arguments, "--breaking").stdout


def test_the_registry_does_not_differ_from_itself(changes):
    assert changes(BUNDLED_SPECS, BUNDLED_SPECS) == []


def test_one_folder_is_compared_with_the_specs_that_it_replaces(changes, edited):
    [change] = changes(edited("opencl/DeviceType", {"Gpu": 64}))
    assert (change["variant"], change["old"], change["new"]) == ("Gpu", 4, 64)


def test_folders_can_be_compared_as_of_a_version(changes, folders):
    old = SPEC.replace("mylib", "opencl")
    pair = folders(old, old.replace("value: 2", 'value: 2, since: "2.0"'))
    assert kinds(changes(*pair), breaking=True) == []
    assert kinds(changes(*pair, "--opencl", "1.2"), breaking=True) == ["removed"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("8.0 12.0", "11.7 to 13.5"),
        ("1.2 4.0", "1.0 to 3.1"),
        ("1.2 12.0", "is a version of opencl"),
        ("12.0 old", "two versions or two folders"),
        ("old absent", "no such file"),
        ("old empty", "no .yaml or .yml files"),
        ("old new", "Spec.yaml:5:7"),
        ("old old --in Mood", "did you mean Mode?"),
        ("old old --api cuda", "'cuda'"),
    ],
)
def test_unusable_input_is_never_a_verdict(cli, folders, tmp_path, arguments, message):
    folders(SPEC, SPEC.replace("u32", "u33"))
    (tmp_path / "empty").mkdir()
    done = cli("diff", *arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
