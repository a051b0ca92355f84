"""A spec gives the same enum however it was typed or saved, and junk gives only clear errors."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpuspec
from gpuspec.spec import BUNDLED_SPECS, SCHEMA_FILE
from gpuspec.spec.folders import spec_files
from gpuspec.spec.integers import parse_integer
from gpuspec.spec.model import json_schema
from gpuspec.spec.pipeline import compile_spec

CLEAN = """\
api: demo
name: Switch
doc: Réglage naïf.
repr: u8
since: 12.10
variants:
  - {name: ON, value: 0x10}
  - {name: NO, value: 2, was: [{before: 12.11, value: 3}]}
  - {name: NULL, alias_of: NO}
"""
BLOCK = """\
---
api: demo
name: "Switch"
c_name:
doc: >
  Réglage
  naïf.
repr: u8   # one byte
since: '12.10'
variants:
- name: ON
  value: 16
  doc:
- name: NO
  value: 2
  was:
  - before: 12.11
    value: 3
- name: NULL
  alias_of: NO
---
"""
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "trailing spaces": CLEAN.replace("\n", " \t \n"),
    "trailing hard space": CLEAN.replace("Switch", "Switch\u00a0").replace("0x10", "0x10\u00a0"),
    "tab after colon": CLEAN.replace(": ", ":\t"),
    "no last newline": CLEAN.rstrip(),
    "block style": BLOCK,
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_saved_forms_give_the_same_spec(overlay, text):
    clean = gpuspec.spec_of(gpuspec.load(overlay(CLEAN) / "Spec.yaml").demo.Switch)
    other = overlay(text, "my specs/Schalter ü.YML") / "my specs"
    assert gpuspec.spec_of(gpuspec.load(other).demo.Switch) == clean


def test_scalars_stay_text(overlay):
    enum = gpuspec.load(overlay(CLEAN)).demo.Switch
    assert dict(enum.__members__) == {"ON": 16, "NO": 2, "NULL": 2}
    assert gpuspec.spec_of(enum).since == "12.10"


def test_hidden_files_and_link_loops_are_passed_over(overlay):
    overlay(b"\0\5\26\7", "._Spec.yaml")
    folder = overlay(CLEAN)
    (folder / "loop").symlink_to(folder)
    assert gpuspec.load(folder).demo.Switch.ON == 16


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("4512", 4512), ("4_512", 4512), ("-14", -14), ("0x11A0", 4512), ("0X11a0", 4512)],
        *[("0b101", 5), ("0o17", 15), ("1u", 1), ("1ULL", 1), ("1 << 3", 8), ("(1u<<31)", 2**31)],
        *[("0", 0), ("07", 7), ("0xFFFFFFFFFFFFFFFFull", 2**64 - 1)],
    ],
)
def test_integer_forms(text, number):
    assert parse_integer(text) == number


@given(st.integers(-(2**63), 2**64 - 1), st.sampled_from(["d", "_d", "#x", "#_X", "#o", "#b"]))
def test_integers_round_trip(number, form):
    assert parse_integer(format(number, form)) == number


@settings(max_examples=500)
@given(st.text("0123456789xXbBoOaFuUlL_<-+() \u0663", max_size=12))
def test_integer_junk_gives_a_number_or_our_own_error(text):
    try:
        assert isinstance(parse_integer(text), int)
    except ValueError as error:
        assert "; " in str(error)


SCRAPS = [
    *"[]{}:,-#&*!|>'\"\n\t ?",
    *["\n  ", "---\n", "name: ", "value: ", "was: ", "alias_of: ", "traits: ", "aliases: "],
    *[
        "variants: ",
        "kind: flags\n",
        "role: mask",
        "removed: 1",
        "[[]]",
        "{}",
        "''",
        "\0",
        "\\ud800",
    ],
]


@settings(max_examples=1000)
@given(
    st.sampled_from([CLEAN, BLOCK]),
    st.lists(
        st.tuples(st.integers(0, len(BLOCK)), st.integers(0, 12), st.sampled_from(SCRAPS)),
        min_size=1,
        max_size=4,
    ),
)
def test_damaged_specs_give_a_record_or_placed_errors(text, edits):
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    try:
        assert compile_spec(text.encode(), "x.yaml").variants
    except gpuspec.SpecError as error:
        assert error.problems
        assert all(problem.line > 0 and problem.column > 0 for problem in error.problems)


def test_schema_file_matches_the_model():
    with open(SCHEMA_FILE, "rb") as stream:
        schema = json.load(stream)
    del schema["$comment"]
    assert schema == json.loads(json.dumps(json_schema())), "run python tools/regenerate.py"


def check_jsonschema(*arguments):
    command = [sys.executable, "-m", "check_jsonschema", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_third_party_validator_agrees(overlay):
    assert check_jsonschema("--check-metaschema", SCHEMA_FILE).returncode == 0
    bundled = check_jsonschema("--schemafile", SCHEMA_FILE, *spec_files(BUNDLED_SPECS))
    assert bundled.returncode == 0, bundled.stdout
    broken = overlay("{api: a, name: B, repr: u7, variants: [{name: C, value: 1}]}") / "Spec.yaml"
    assert "u7" in check_jsonschema("--schemafile", SCHEMA_FILE, broken).stdout
