"""Files that users saved with a release open, whole, in every later one. Never edit the samples."""

import json
from pathlib import Path

import yaml

from gpuspec.verify.saved import read_report, report_data

FORMAT_1 = Path(__file__).with_name("format1")


def holds(now, saved):
    """Whether everything saved is still there; later releases may add keys."""
    if isinstance(saved, dict):
        return all(key in now and holds(now[key], value) for key, value in saved.items())
    if isinstance(saved, list):
        return len(now) == len(saved) and all(map(holds, now, saved))
    return now == saved


def test_a_spec(cli):
    path = FORMAT_1 / "EveryKey.yaml"
    shown = cli("show", "EveryKey", "--specs", path, "--format", "json")
    assert holds(json.loads(shown.stdout), yaml.safe_load(path.read_bytes()))


def test_a_report(cli, tmp_path):
    path = FORMAT_1 / "run.json"
    assert holds(report_data(read_report(path)), json.loads(path.read_bytes()))
    assert cli("report", path, "--output", tmp_path / "page.html").returncode == 0
