"""What counts as proof, tried on drivers that are lenient or wrong on purpose."""

import pytest

from gpuspec.verify import verify


def objections(report):
    return {
        result.variant: item.observed
        for result in report.results
        for item in result.evidence
        if item.verdict == "contradicts"
    }


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"SHARP": 1, "SMOOTH": 0}, {"SHARP": 0, "SMOOTH": 1}),
        ({"SMOOTH": 2}, {"SMOOTH": 1}),
        ({"SMOOTH": 5000}, {"SMOOTH": 1}),
        ({"SHARP": 77}, {"SHARP": 0}),
    ],
)
def test_a_wrong_number_is_a_mismatch_that_shows_the_one_that_behaves(toy, changes, expected):
    report = toy("Mode", changes)
    assert objections(report) == expected
    assert report.outcome == "finding"


@pytest.mark.parametrize("value", [1, 2])
def test_behaviour_that_rivals_share_is_no_proof(toy, value):
    smooth = toy("Mode", {"SMOOTH": value}, faults="lenient").results[1]
    assert smooth.status == "unverified"
    assert smooth.reason.startswith("several numbers behave alike")


def test_a_flag_is_the_bits_that_every_working_number_has(toy, statuses):
    assert statuses(toy("Option")) == {"FAST": "proven", "IDLE": "unverified", "SAFE": "proven"}
    assert objections(toy("Option", {"SAFE": 12})) == {"SAFE": 4}


def test_a_deviation_withdraws_one_observation(toy):
    report = toy("Colour", faults="buggy-RED:wrong", sites="buggy")
    red = report.results[0]
    assert (red.status, red.reason) == ("unverified", "driver deviation: reports red as green")
    assert report.outcome == "pass"


def test_a_deviation_never_proves_the_wrong_answer(toy):
    report = toy("Colour", {"RED": 2, "GREEN": None}, faults="buggy-RED:wrong", sites="buggy")
    assert objections(report) == {"RED": 2}


def test_a_deviation_holds_only_for_its_versions(toy):
    assert objections(toy("Colour", faults="other-RED:wrong", sites="other")) == {"RED": 2}


def test_one_objection_outweighs_any_support(toy, statuses):
    assert statuses(toy("Colour", faults="b-RED:wrong", sites="a b"))["RED"] == "mismatch"


def test_a_missing_variant_comes_with_a_line_that_mends_the_spec(toy):
    report = toy("Error", {"TOY_ON_FIRE": None})
    (missing,) = report.missing
    assert report.outcome == "pass"
    assert toy("Error", {"TOY_ON_FIRE": None}, strict=True).outcome == "finding"
    with open(missing.path, "a") as spec:
        print(f"  {missing.yaml}", file=spec)
    mended = verify("Error", specs=missing.path, strict=True, packages={"faulty_backend": ["toy"]})
    assert (mended.outcome, len(mended.results)) == ("pass", 3)


@pytest.mark.parametrize(
    ("enum", "changes", "advice"),
    [
        ("Error", {"TOY_BUSY": None, "TOY_BUZY": 1}, "did you mean TOY_BUSY?"),
        ("Colour", {"BLACK": None, "BLACKK": 4}, "did you mean BLACK?"),
        ("Error", {"TOY_NEW": 8}, "set `since`"),
    ],
)
def test_a_name_that_the_driver_lacks_is_a_mismatch(toy, enum, changes, advice):
    report = toy(enum, changes)
    assert report.results[-1].status == "mismatch"
    assert advice in report.results[-1].reason
    assert not report.missing


def test_a_variant_newer_than_the_driver_fails_only_under_strict(toy):
    newer = {"TOY_NEW": '8, since: "2.0"'}
    report = toy("Error", newer)
    assert (report.results[-1].reason, report.outcome) == ("newer than the driver", "pass")
    assert toy("Error", newer, strict=True).outcome == "finding"


def test_an_old_driver_does_not_prove_a_value_that_has_since_moved(toy, statuses):
    moved = toy("Error", {"TOY_BUSY": '5, was: [{before: "2.0", value: 1}]'})
    assert (statuses(moved)["TOY_BUSY"], moved.outcome) == ("unverified", "pass")
    wrong = toy("Error", {"TOY_BUSY": '1, was: [{before: "2.0", value: 5}]'})
    assert objections(wrong) == {"TOY_BUSY": 1}


def test_only_the_chosen_device_is_asked(toy):
    report = toy("Colour", faults="a-RED:wrong", sites="a b", devices="TOY B")
    assert ([driver.id for driver in report.drivers], report.outcome) == (["toy:b"], "pass")


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("11.0", ["proven", "unverified", "unverified"]),
        ("13.0", ["proven", "mismatch", "mismatch"]),
        ("99.0", ["proven", "mismatch", "unverified"]),
    ],
)
def test_a_driver_beyond_the_registry(toy_specs, overlay, monkeypatch, version, expected):
    monkeypatch.setenv("TOY_CUDA", version)
    specs = overlay(
        "{api: cuda, name: CUtoy, repr: u32, variants: [{name: CU_TOY_OLD, value: 0},"
        " {name: CU_TOY_UNDATED, value: 1}, {name: CU_TOY_MAX, value: 2, role: sentinel}]}"
    )
    report = verify("CUtoy", specs=specs, live_only=True, packages={"faulty_backend": ["cuda"]})
    assert [result.status for result in report.results] == expected
    assert any(version in note for note in report.notes) == (version != "13.0")


@pytest.mark.parametrize(
    ("enum", "alias", "value", "status"),
    [("Colour", "RED", 1, "unverified"), ("Error", "TOY_BUSY", 1, "proven")],
)
def test_an_alias_proves_its_target_only_where_the_driver_names_every_number(
    toy_specs, overlay, statuses, enum, alias, value, status
):
    specs = overlay(
        f"{{api: toy, name: {enum}, repr: u32,"
        f" variants: [{{name: OTHER, value: {value}}}, {{name: {alias}, alias_of: OTHER}}]}}"
    )
    report = verify(enum, specs=specs, apis="toy", packages={"faulty_backend": ["toy"]})
    assert statuses(report) == {"OTHER": status, alias: "proven"}
