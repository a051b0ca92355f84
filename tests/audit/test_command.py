"""gpuspec audit as a user runs it, and the files that it picks."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml

from gpuspec.audit import audit

RIGHT = "CUDA_ERROR_LAUNCH_FAILED = 719\n"
WRONG = "CUDA_ERROR_LAUNCH_FAILED = 700\n"
STALE = "cudaErrorInvalidValue = 11\n"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def test_text(cli, tmp_path):
    write(tmp_path, {"enums.py": WRONG + RIGHT + "CUDA_SUCCESS = f()\n"})
    result = cli("audit", ".", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout.splitlines() == [
        "enums.py:1: wrong: CUDA_ERROR_LAUNCH_FAILED is 700, expected 719;"
        " 700 means CUDA_ERROR_ILLEGAL_ADDRESS",
        "",
        "Checked 2 constants in 1 file: 1 wrong.",
        "Skipped 1 constant and 0 files.",
        "  1: value not computable from its file",
    ]


@pytest.mark.parametrize(
    ("text", "options", "status"),
    [
        (RIGHT, [], 0),
        (RIGHT, ["--missing"], 0),
        (STALE, [], 0),
        (STALE, ["--cuda", "12.0"], 1),
        (RIGHT, ["--cuda", "7.0"], 2),
        (RIGHT, ["nowhere"], 2),
        ("x = 1\n", [], 3),
    ],
)
def test_exit_status(cli, tmp_path, text, options, status):
    write(tmp_path, {"a.py": text})
    result = cli("audit", "a.py", *options, cwd=tmp_path)
    assert result.returncode == status
    assert "Traceback" not in result.stderr


def test_json(cli, tmp_path):
    write(tmp_path, {"a.py": WRONG})
    data = json.loads(cli("audit", "a.py", "--format", "json", cwd=tmp_path).stdout)
    assert (data["format"], data["checked"], data["skipped"]) == (1, 1, 0)
    wanted = {"path": "a.py", "line": 1, "verdict": "wrong", "found": 700, "expected": 719}
    assert data["findings"][0].items() >= wanted.items()


def test_sarif(cli, tmp_path):
    write(tmp_path, {"my enums.py": STALE + WRONG})
    cli("audit", ".", "--format", "sarif", "--output", "out.sarif", cwd=tmp_path)
    (run,) = json.loads((tmp_path / "out.sarif").read_text())["runs"]
    assert [(r["ruleId"], r["level"]) for r in run["results"]] == [
        ("stale", "warning"),
        ("wrong", "error"),
    ]
    assert run["results"][1]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20enums.py"},
        "region": {"startLine": 2},
    }


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX file names")
def test_a_file_name_cannot_drive_the_terminal(cli, tmp_path):
    write(tmp_path, {"a\x1b[2J.py": WRONG})
    assert cli("audit", ".", cwd=tmp_path).stdout.startswith("a\\x1b[2J.py:1: wrong")


def test_the_hook_runs(cli, tmp_path):
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    write(tmp_path, {"a.py": WRONG})
    result = cli(*hook["entry"].split()[1:], *hook["args"], cwd=tmp_path)
    assert (result.returncode, result.stdout[:13]) == (1, "a.py:1: wrong")


@pytest.mark.parametrize("suffix", ["h", "c++", "ipp", "mm", "cuh", "h.in", "pyw", "pxd", "mts"])
def test_the_hook_runs_for_a_file_that_audit_reads(tmp_path, suffix):
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    write(tmp_path, {f"a.{suffix}": ""})
    assert audit(tmp_path).files == 1
    assert re.search(hook["files"], f"a.{suffix}")


@pytest.mark.parametrize(("target", "name"), [("c", "all.h"), ("rust", "all.rs")])
def test_the_exported_registry_raises_no_alarm(cli, tmp_path, target, name):
    cli("export", target, "--output", tmp_path / name)
    report = audit(tmp_path)
    assert report.checked > 3000
    assert not report.findings


def test_gitignore(tmp_path):
    names = ["a.py", "gen.py", "build/b.py", "src/gen.py", "src/c.py", "src/old/d.py", "out/e.py"]
    write(tmp_path, dict.fromkeys([*names, "out/keep.py", ".git/f.py"], WRONG))
    write(
        tmp_path,
        {
            ".gitignore": "*\n!*.*\n!*/\nbuild/\ngen.py\n!\nold\nout/**\n!out/keep.py\n",
            "src/.gitignore": "!gen.py\n",
        },
    )

    def read(path):
        return {Path(f.path).relative_to(tmp_path).as_posix() for f in audit(path).findings}

    assert read(tmp_path) == {"a.py", "src/gen.py", "src/c.py", "out/keep.py"}
    assert read(tmp_path / "src") == {"src/gen.py", "src/c.py"}
    assert read(tmp_path / "build") == {"build/b.py"}
    assert read(tmp_path / "gen.py") == {"gen.py"}


def test_a_file_named_twice_counts_once(tmp_path):
    write(tmp_path, {"a.py": WRONG})
    assert audit(tmp_path, tmp_path / "a.py").checked == 1


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_unusable_files_are_named_and_the_rest_checked(tmp_path):
    write(
        tmp_path,
        {
            "binary.c": b"\x7fELF\x02\x01\x00\x00",
            "huge.py": b"#" * (9 << 20),
            "dense.py": WRONG + "a\n" * 400_000,
            "broken.py": WRONG + "def f(:\n",
            "notes.txt": WRONG,
        },
    )
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "self.py").symlink_to(tmp_path / "self.py")
    os.mkfifo(tmp_path / "pipe.py")
    report = audit(tmp_path, tmp_path / "notes.txt")
    assert [Path(finding.path).name for finding in report.findings] == ["broken.py"]
    assert {Path(path).name: why for path, why in report.skipped_files.items()} == {
        "binary.c": "binary",
        "huge.py": "larger than 8 MiB",
        "dense.py": "more than 600,000 tokens",
        "self.py": "not a regular file",
        "pipe.py": "not a regular file",
        "notes.txt": "not in a language that audit reads",
    }
