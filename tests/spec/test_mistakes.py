"""Every mistake in a spec gives file:line:column, the cause and the mend."""

import pytest

import gpuspec

HEAD = "api: demo\nname: Mode\nrepr: u8\n"


def variants(*lines):
    return HEAD + "variants:\n" + "".join(f"  - {line}\n" for line in lines)


ONE = "variants:\n  - {name: A, value: 1}\n"
MISTAKES = {
    "empty file": ("# nothing\n", "1:1", "is empty"),
    "not a mapping": ("- a\n", "1:1", "not a mapping"),
    "missing key": ("api: demo\nname: Mode\n" + ONE, "1:1", "'repr' is missing"),
    "required key left empty": ("api: demo\nname: Mode\nrepr:\n" + ONE, "3:1", "'repr' is missing"),
    "misspelt key": (HEAD + "trait: [Clone]\n" + ONE, "4:1", "did you mean traits?"),
    "misspelt repr": (HEAD.replace("u8", "U8") + ONE, "3:7", "did you mean u8?"),
    "misspelt trait": (HEAD + "traits: [Clone, Debgu]\n" + ONE, "4:17", "did you mean Debug?"),
    "traits not a list": (HEAD + "traits: Clone\n" + ONE, "4:9", "must be a list"),
    "prerequisite": (HEAD + "traits: [Copy]\n" + ONE, "4:10", "Copy needs Clone"),
    "both conversions": (HEAD + "traits: [From, TryFrom]\n" + ONE, "4:16", "exclude each other"),
    "repeated trait": (HEAD + "traits: [Hash, Hash]\n" + ONE, "4:16", "listed twice"),
    "upper-case api": (HEAD.replace("demo", "Demo") + ONE, "1:6", "lower-case"),
    "keyword api": (HEAD.replace("demo", "lambda") + ONE, "1:6", "Python keyword"),
    "dumped null": (HEAD + "since: null\n" + ONE, "4:8", "leave the key out"),
    "string flags": (HEAD.replace("u8", "string") + "kind: flags\n" + ONE, "4:7", "integer repr"),
    "no variants": (HEAD + "variants: []\n", "4:11", "variants is empty"),
    "bare variant": (variants("A"), "5:5", "must be a mapping"),
    "no value": (variants("{name: A}"), "5:5", "add 'value' or 'alias_of'"),
    "value and alias": (
        variants("{name: A, value: 1}", "{name: B, value: 2, alias_of: A}"),
        "6:25",
        "keep one",
    ),
    "too wide": (variants("{name: A, value: 256}"), "5:22", "does not fit repr u8 (0 to 255)"),
    "negative flag": (
        "kind: flags\n" + variants("{name: A, value: -128}"),
        "6:22",
        "write -128 as 0x80",
    ),
    "octal": (variants("{name: A, value: 010}"), "5:22", "8 as octal, 10 as decimal"),
    "sexagesimal": (variants('{name: A, value: "1:30"}'), "5:22", "not an integer"),
    "float": (variants("{name: A, value: 1.0}"), "5:22", "not an integer"),
    "huge shift": (variants("{name: A, value: 1 << 99999999999}"), "5:22", "past 64 bits"),
    "keyword": (variants("{name: None, value: 1}"), "5:12", "Python keyword"),
    "member attribute": (variants("{name: value, value: 1}"), "5:12", "rename it"),
    "trait method": (variants("{name: to_raw, value: 1}"), "5:12", "rename it"),
    "sunder": (variants("{name: _a_, value: 1}"), "5:12", "reserves"),
    "digit first": (variants("{name: 2D, value: 1}"), "5:12", "not a usable name"),
    "newline in name": (variants('{name: "A\\n", value: 1}'), "5:12", "not a usable name"),
    "same name": (
        variants("{name: A, value: 1}", "{name: B, c_name: A, value: 2}"),
        "6:23",
        "already used on line 5",
    ),
    "same value": (
        variants("{name: A, value: 1}", "{name: B, value: 0x1}"),
        "6:22",
        "alias_of: A",
    ),
    "same earlier value": (
        variants("{name: A, value: 1}", "{name: B, value: 2, was: [{before: 2.0, value: 1}]}"),
        "6:52",
        "like A on line 5",
    ),
    "unknown target": (
        variants("{name: Alpha, value: 1}", "{name: B, alias_of: Alpah}"),
        "6:25",
        "did you mean Alpha?",
    ),
    "alias circle": (
        variants("{name: A, alias_of: B}", "{name: B, alias_of: A}"),
        "6:25",
        "circle",
    ),
    "unknown earlier target": (
        variants("{name: A, value: 1, was: [{before: 2, value: 2, alias_of: B}]}"),
        "5:63",
        "no other variant is named B",
    ),
    "bad version": (variants("{name: A, value: 1, since: v12}"), "5:32", "not a version"),
    "removed first": (
        variants("{name: A, value: 1, since: 12.10, removed: 12.9}"),
        "5:48",
        "must be later",
    ),
    "comma in doc": (variants("{name: A, value: 1, doc: red, green}"), "5:35", "quotes around"),
    "repeated key": (HEAD + "repr: u16\n" + ONE, "4:1", "first on line 3"),
    "anchor": (variants("&a {name: A, value: 1}"), "5:5", "anchors"),
    "alias": (variants("*a"), "5:5", "aliases"),
    "merge key": (variants("{<<: {name: A}, value: 1}"), "5:6", "merge keys"),
    "tag": (variants("{name: !!str A, value: 1}"), "5:12", "tags"),
    "second document": (HEAD + ONE + "---\napi: b\n", "7:1", "second YAML document"),
    "unclosed": (variants("{name: A, value: 1"), "6:1", "from line 5"),
    "tab indent": (HEAD + "variants:\n\t- {name: A, value: 1}\n", "5:1", "holds a tab"),
    "hard space": (HEAD.replace("api: ", "api:\u00a0") + ONE, "2:5", "non-breaking space"),
    "curly quotes": (HEAD + "since: \u201c1.2\u201d\n" + ONE, "4:8", "curly quote"),
    "latin-1": ((HEAD + "doc: caf\xe9 au lait\n" + ONE).encode("latin-1"), "4:10", "as UTF-8"),
    "deep nesting": ("a: " + "[" * 900, "1:35", "deeper than 32"),
    "long list": ("a: [" + "b," * 2_000_000 + "]", "1:200005", "more than 100,000 items"),
    "many documents": ("---\n" * 2_000_000, "4:1", "second YAML document"),
    "many mappings": ("- [" + "{}," * 70_000 + "]\n- [" + "[{}]," * 70_000, "2:324995", "200,000"),
    "markdown fence": ("```yaml\n" + HEAD + ONE + "```\n", "1:1", "Markdown fence"),
    "oversized": (HEAD + ONE + "#" * 2**23, "1:1", "larger than 8 MiB"),
}


@pytest.mark.parametrize(("text", "position", "cause"), MISTAKES.values(), ids=MISTAKES)
def test_one_mistake_gives_one_message(overlay, text, position, cause):
    folder = overlay(text)
    with pytest.raises(gpuspec.SpecError) as raised:
        gpuspec.load(folder)
    [problem] = raised.value.problems
    assert str(problem).startswith(f"{folder / 'Spec.yaml'}:{position}: ")
    assert cause in problem.message


def test_one_run_reports_schema_and_rule_mistakes_of_all_files(cli, overlay):
    overlay(variants("{name: A, value: 300}", "{name: B, value: 1, rol: mask}", "{name: A}"))
    folder = overlay("api: [", "Other.yml")
    result = cli("validate", folder)
    assert result.returncode == 1
    places = [line.removeprefix(f"{folder}/").split(": ")[0] for line in result.stdout.splitlines()]
    assert places == [
        "Other.yml:2:1",
        *(f"Spec.yaml:{position}" for position in ("5:22", "6:25", "7:5", "7:12")),
        "5 mistakes in 2 of 2 files",
    ]


def test_an_enum_is_defined_once_in_a_folder(cli, overlay):
    overlay(HEAD + ONE, "a.yaml")
    result = cli("validate", overlay(HEAD + ONE, "deeper/b.yaml"))
    assert result.returncode == 1
    assert "b.yaml:2:1: demo.Mode is already defined in" in result.stdout


def test_a_value_may_be_reused_once_its_holder_is_removed(overlay):
    text = variants("{name: A, value: 1, removed: 2.0}", "{name: B, value: 1, since: 2.0}")
    assert gpuspec.load(overlay(text)).demo.Mode(1).name == "B"


def test_a_flood_of_mistakes_is_cut_short(overlay):
    with pytest.raises(gpuspec.SpecError, match="stopped after 1000 mistakes"):
        gpuspec.load(overlay(variants(*["x"] * 50_000)))
