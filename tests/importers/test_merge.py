"""Importing into a folder that already holds specs."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

V1 = "enum color { COLOR_RED = 1, COLOR_GREEN = 2, COLOR_BLUE = 3 };"
V2 = "enum color { COLOR_RED = 1, COLOR_PINK = 7, COLOR_BLUE = 9 };"

FLOW = """\
# Our colours, café style 🎨
api:	mylib
name: Color   # nicer
c_name: color
doc: 'Paint.'
repr: u8
traits: [ Clone, Copy ]
variants:
    # warm
    - { name: Red,   c_name: COLOR_RED,   value: 1 << 0 }  # stays
    - {name: Green, c_name: COLOR_GREEN, value: 2, doc: Go?}

    # cold
    - {name: Blue, c_name: COLOR_BLUE, value: 0x3}
# the end
"""
FLOW_MERGED = (
    FLOW.replace("# stays\n", '# stays\n    - {name: COLOR_PINK, value: 7, since: "2.0"}\n')
    .replace("value: 2,", 'value: 2, removed: "2.0",')
    .replace("0x3}", '0x9, was: [{before: "2.0", value: 0x3}]}')
)

BLOCK = """\
api: mylib
name: color
repr: u8
variants:
- name: COLOR_RED
  value: 1
  doc: >
    Folded
    text.
# between
- value: 2  # two
  name: COLOR_GREEN
  removed:
- name: COLOR_BLUE
  value: 3
  was:
    - before: "0.5"
      value: 4
"""
BLOCK_MERGED = (
    BLOCK.replace("text.\n", 'text.\n- {name: COLOR_PINK, value: 7, since: "2.0"}\n')
    .replace("removed:", 'removed: "2.0"')
    .replace("value: 3", "value: 9")
    .replace("value: 4\n", 'value: 4\n    - {before: "2.0", value: 3}\n')
)

ONE_LINE = (
    "{api: mylib, name: color, repr: u8, variants: [{name: COLOR_RED, value: 1}, "
    "{name: COLOR_GREEN, value: 2}, {name: COLOR_BLUE, value: 3}]}\n"
)
ONE_LINE_MERGED = (
    ONE_LINE.replace("1}", '1}, {name: COLOR_PINK, value: 7, since: "2.0"}')
    .replace("2}", '2, removed: "2.0"}')
    .replace("3}", '9, was: [{before: "2.0", value: 3}]}')
)


@pytest.mark.parametrize(
    ("before", "after"),
    [(FLOW, FLOW_MERGED), (BLOCK, BLOCK_MERGED), (ONE_LINE, ONE_LINE_MERGED)],
    ids=["flow", "block", "one line"],
)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_only_what_changed_is_touched(library, before, after, encoding, newline):
    path = library.write(before.replace("\n", newline).encode(encoding), "ours.yml")
    library.take(V2, "--release", "2.0")
    assert library.files() == {path: after.replace("\n", newline).encode(encoding)}


def test_a_last_line_without_its_end(library):
    library.write("api: mylib\nname: color\nrepr: u8\nvariants:\n  - {name: A, value: 0}")
    library.take("enum color { A, B };")
    assert library.values("color") == {"A": 0, "B": 1}


def test_changes_are_listed_and_a_dry_run_writes_nothing(library):
    library.take(V1)
    before = library.files()
    lines = library.attempt(V2, "--release", "2.0", "--dry-run").out.splitlines()
    assert lines[:-1] == [
        "mylib.color.COLOR_GREEN: gone",
        "mylib.color.COLOR_BLUE: 3 -> 9",
        "mylib.color.COLOR_PINK: new, 7",
    ]
    assert "would write 1 file" in lines[-1]
    assert library.files() == before


def test_without_a_release_values_are_overwritten_and_nothing_is_dropped(library):
    library.take(V1)
    assert "lacks: color.COLOR_GREEN" in library.take(V2).err
    expected = {"COLOR_RED": 1, "COLOR_PINK": 7, "COLOR_GREEN": 2, "COLOR_BLUE": 9}
    assert library.values("color") == library.values("color", "0.1") == expected


def test_renaming_without_c_name_and_own_aliases_survive(library):
    library.take(V1)
    path = library.specs / "mylib" / "color.yaml"
    text = path.read_text().replace("COLOR_BLUE", "Blue").replace("name: color", "name: Paint")
    path.write_text(text + "  - {name: Sky, alias_of: Blue}\n")
    library.take(V2, "--release", "2.0")
    assert library.values("Paint") == {"COLOR_RED": 1, "COLOR_PINK": 7, "Blue": 9, "Sky": 9}
    assert library.values("Paint", "1.0")["Sky"] == 3


@pytest.mark.parametrize("release", [(), ("--release", "2.0")])
def test_a_variant_given_any_other_name_is_told_by_its_value(library, release):
    library.take(V1)
    path = library.specs / "mylib" / "color.yaml"
    path.write_text(path.read_text().replace("COLOR_BLUE", "Sky"))
    assert "Sky: taken for COLOR_BLUE" in library.take(V1, *release).out
    library.take(V2, "--release", "3.0")
    assert library.values("color") == {"COLOR_RED": 1, "COLOR_PINK": 7, "Sky": 9}


def test_a_renamed_variant_is_not_guessed_at_once_values_have_moved(library):
    library.take(V1)
    path = library.specs / "mylib" / "color.yaml"
    path.write_text(path.read_text().replace("COLOR_GREEN", "Leaf"))
    library.take(V1.replace("COLOR_GREEN = 2, COLOR_BLUE = 3", "COLOR_X, COLOR_GREEN, COLOR_BLUE"))
    assert library.enum("color").variant("Leaf").c_name is None


def test_an_alias_may_move_to_another_target_or_leave(library):
    library.take("enum api { API_1, API_2, API_LATEST = API_2, API_STABLE = API_1 };")
    source = "enum api { API_1, API_2, API_3, API_LATEST = API_3, API_STABLE = 9 };"
    library.take(source, "--release", "2.0")
    old, new = library.enum("api").as_of("1.0"), library.enum("api")
    assert [view.variant("API_LATEST").alias_of for view in (old, new)] == ["API_2", "API_3"]
    assert [view.variant("API_STABLE").value for view in (old, new)] == [0, 9]


def test_an_enum_is_gone_only_if_the_headers_are_complete(library):
    library.take(V1 + "enum old { OLD };")
    assert "lacks: old" in library.take(V1 + "enum fresh { FRESH };", "--release", "2.0").err
    assert (library.enum("old").removed, library.enum("fresh").since) == (None, "2.0")
    library.take(V1 + "enum fresh { FRESH };", "--release", "2.0", "--complete")
    assert library.enum("old").removed == "2.0"


def test_what_comes_back_is_present_again(library):
    library.take(V1 + "enum old { OLD };")
    library.take(V2, "--release", "2.0", "--complete")
    assert "back" in library.take(V1 + "enum old { OLD };", "--release", "3.0").out
    assert library.values("color") == {"COLOR_RED": 1, "COLOR_GREEN": 2, "COLOR_BLUE": 3}
    assert library.values("old") == {"OLD": 0}


def test_an_enumerator_that_becomes_a_macro_stays(library):
    library.take(V1)
    source = "enum color { COLOR_RED = 1, COLOR_GREEN };\n#define COLOR_BLUE 3"
    assert "nothing to change" in library.take(source, "--release", "2.0").out


def test_the_repr_widens_only_for_a_value_that_needs_it(library):
    library.write(FLOW)
    library.take(V1.replace("3", "200"))
    assert library.enum("Color").repr == "u8"
    library.take(V1.replace("3", "-1"))
    assert library.enum("Color").repr == "i32"


def test_an_older_release_is_checked_but_never_merged(library):
    library.take(V1, "--release", "1.0")
    library.take(V2, "--release", "2.0")
    before = library.files()
    assert "nothing to change" in library.take(V1, "--release", "1.0").out
    result = library.attempt(V1.replace("3", "4"), "--release", "1.0")
    assert result.status == 2
    assert "oldest first" in result.err
    assert library.files() == before


def test_old_headers_without_a_release_do_not_overwrite_newer_values(library):
    library.take(V1)
    library.take(V2, "--release", "2.0")
    before = library.files()
    result = library.attempt(V1)
    assert (result.status, library.files()) == (2, before)
    assert "COLOR_BLUE = 3, as before 2.0" in result.err


def test_a_broken_spec_stops_the_import(library):
    library.write("api: mylib\nname: color\nrepr: u9\nvariants: [{name: A, value: 0}]\n")
    before = library.files()
    result = library.attempt(V1)
    assert result.status == 2
    assert "color.yaml:3:7" in result.err
    assert library.files() == before


@pytest.mark.parametrize("failing_write", [1, 2, 3])
def test_a_failed_write_undoes_the_others(library, monkeypatch, failing_write):
    library.take(V1 + "enum size { SMALL };")
    before = library.files()
    real_replace, writes = os.replace, []

    def replace(draft, target):
        if target.endswith(".yaml"):
            writes.append(target)
            if len(writes) == failing_write:
                raise OSError(28, "No space left on device")
        real_replace(draft, target)

    monkeypatch.setattr(os, "replace", replace)
    result = library.attempt(V2 + "enum size { SMALL, BIG }; enum fresh { FRESH };")
    assert result.status == 2
    assert "No space left" in result.err
    assert library.files() == before


@st.composite
def histories(draw):
    """Releases of one enum whose few values collide often. No name leaves and comes back."""
    length = draw(st.integers(2, 4))
    releases = [{"E_FIRST": draw(st.integers(0, 3))} for _ in range(length)]
    for name in ("E_A", "E_B", "E_C", "E_D"):
        start = draw(st.integers(0, length - 1))
        for release in releases[start : draw(st.integers(start + 1, length))]:
            release[name] = draw(st.integers(0, 3))
    return releases


@settings(max_examples=40)
@given(histories())
def test_every_imported_release_can_be_read_back(library_in, tmp_path_factory, releases):
    library = library_in(tmp_path_factory.mktemp("history"))
    for number, values in enumerate(releases, 1):
        body = ", ".join(f"{name} = {value}" for name, value in values.items())
        library.take(f"enum e {{ {body} }};", "--release", f"{number}.0")
    for number, values in enumerate(releases, 1):
        assert library.values("e", f"{number}.0") == values
        view = library.enum("e").as_of(f"{number}.0")
        assert sorted(v.value for v in view.variants if not v.alias_of) == sorted(
            {*values.values()}
        )
