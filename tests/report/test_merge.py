import json
import tracemalloc

import pytest

from gpuspec.report import merge_files
from gpuspec.verify.model import Totals
from gpuspec.verify.saved import read_report


def test_one_run_keeps_its_totals(run, save):
    path = save(run)
    assert merge_files([path]).totals() == Totals.of(read_report(path).results)


def test_identical_set_ups_fold_whatever_their_ids(run, save):
    alone = merge_files([save(run, "a")])
    renumbered = json.loads(json.dumps(run).replace('"opencl:', '"opencl:9'))
    merged = merge_files([save(run, "a"), save(renumbered | {"seconds": 99.0}, "b")])
    assert len(merged.columns) == len(alone.columns)
    assert all(column.hosts == ["a", "b"] for column in merged.columns.values())
    assert merged.totals() == alone.totals()


@pytest.mark.parametrize("order", [1, -1])
def test_one_dissenting_node_is_not_folded_away(run, save, contradict, order):
    paths = [save(run, "a"), save(run, "b"), save(contradict(run, "ReadOnly", 7), "odd")]
    merged = merge_files(paths[::order])
    assert merged.totals().mismatch == 1
    assert [column.hosts for column in merged.columns.values()].count(["odd"]) == 1
    assert len(merged.columns) == len(merge_files(paths[:1]).columns) + 1


def test_a_run_is_traced_to_its_file_where_the_host_name_differs(run, save, tmp_path):
    merged = merge_files([save(run, "pod-3").rename(tmp_path / "node-17.json")])
    assert {host for c in merged.columns.values() for host in c.hosts} == {"pod-3 (node-17.json)"}


def test_memory_does_not_grow_with_identical_runs(run, save):
    def peak(runs):
        tracemalloc.start()
        try:
            assert merge_files([path] * runs).runs == runs
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    path = save(run)
    assert peak(200) < 1.5 * peak(2)


def test_the_contracts_smallest_report_is_enough(cli, tmp_path):
    evidence = {"witness": "unlisted", "method": "returned", "observed": 1}
    result = {"api": "x", "enum": "E", "variant": "A", "value": 1, "status": "proven"}
    run = {"format": 1, "drivers": [], "results": [result | {"evidence": [evidence]}], "later": 1}
    (tmp_path / "small.json").write_text(json.dumps(run))
    done = cli("report", tmp_path / "small.json")
    assert "1 run, 1 distinct driver: 1 proven" in done.stderr
    assert done.stdout.startswith("<!DOCTYPE html>")


def test_every_unusable_file_is_named_and_the_old_page_stays(cli, run, save, tmp_path):
    folder = save(run).parent
    unusable = {
        "truncated.json": json.dumps(run)[:5000],
        "empty.json": "",
        "foreign.json": '{"name": "left-pad"}',
        "audit.json": '{"format": 1, "checked": 0, "findings": []}',
        "future.json": json.dumps(run | {"format": 2}),
        "deep.json": "[" * 100_000,
    }
    for name, text in unusable.items():
        (folder / name).write_text(text)
    page = tmp_path / "page.html"
    page.write_text("old")
    done = cli("report", folder, "absent.json", "--output", page)
    assert (done.returncode, page.read_text()) == (2, "old")
    assert all(name in done.stderr for name in [*unusable, "absent.json"])
    assert len(done.stderr.splitlines()) == len(unusable) + 1


def test_the_page_never_overwrites_a_run(cli, run, save):
    first, second = save(run, "a"), save(run, "b")
    assert cli("report", "--output", first, second).returncode == 2
    first = first.rename(first.with_suffix(".out"))
    assert cli("report", first, "--output", first).returncode == 2
    assert read_report(first).host == "a"


def test_an_empty_folder_is_refused(cli, tmp_path):
    done = cli("report", tmp_path)
    assert (done.returncode, "holds no .json files" in done.stderr) == (2, True)


def test_a_run_is_safe_under_another_spelling_of_its_path(cli, run, save):
    saved = save(run)
    path = saved.rename(saved.with_name("run1"))
    before = path.read_bytes()
    refused = cli("report", path, "--output", "./run1", cwd=path.parent)
    assert (refused.returncode, path.read_bytes()) == (2, before)
