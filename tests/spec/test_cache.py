"""The cache never serves old data, and never stands in the way."""

import marshal
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gpuspec
from gpuspec.spec import BUNDLED_SPECS, SCHEMA_FILE

SPEC = "api: demo\nname: Mode\nrepr: u8\nvariants:\n  - {name: A, value: 1}\n"
READ = "from gpuspec.demo import Mode; import sys; print(int(Mode.A), 'yaml' in sys.modules)"


@pytest.fixture
def env(overlay, tmp_path):
    return {"GPUSPEC_PATH": str(overlay(SPEC)), "GPUSPEC_CACHE_DIR": str(tmp_path / "cache")}


@pytest.fixture
def checkout(tmp_path, python):
    """A copy of the package with one bundled enum, and a way to run code on it."""
    root = tmp_path / "checkout"
    ignore = shutil.ignore_patterns("specs", "schema", "__pycache__")
    shutil.copytree(Path(gpuspec.__file__).parent, root / "gpuspec", ignore=ignore)
    shutil.copytree(Path(SCHEMA_FILE).parent, root / "schema")
    (root / "specs/cuda").mkdir(parents=True)
    shutil.copy(Path(BUNDLED_SPECS, "cuda/CUresourcetype.yaml"), root / "specs/cuda")

    def run(code):
        return python(code, cwd=root, env={"GPUSPEC_CACHE_DIR": tmp_path / "cache"})

    return root, run


def test_a_warm_import_loads_no_heavy_library(python):
    code = (
        "import sys; before = set(sys.modules); from gpuspec.cuda import CUresourcetype_enum;"
        "print(*set(sys.modules) - before)"
    )
    python(code)
    loaded = set(python(code).stdout.split())
    assert "gpuspec.cuda" in loaded
    assert not loaded & {"yaml", "jsonschema", "pydantic", "typing", "json", "pathlib", "re"}


def test_an_edit_of_the_same_size_and_time_is_seen(python, env):
    assert python(READ, env=env).stdout == "1 True\n"
    assert python(READ, env=env).stdout == "1 False\n"
    path = Path(env["GPUSPEC_PATH"], "Spec.yaml")
    before = path.stat()
    path.write_text(SPEC.replace("value: 1", "value: 2"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert python(READ, env=env).stdout == "2 True\n"


def test_git_checkout_is_seen(python, env):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        subprocess.run(["git", *identity, *arguments], cwd=env["GPUSPEC_PATH"], check=True)

    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "one")
    Path(env["GPUSPEC_PATH"], "Spec.yaml").write_text(SPEC.replace("value: 1", "value: 2"))
    assert python(READ, env=env).stdout.startswith("2")
    git("checkout", "-q", ".")
    assert python(READ, env=env).stdout.startswith("1")


def test_edits_to_bundled_specs_are_seen(checkout):
    root, run = checkout
    code = "from gpuspec.cuda import CUresourcetype_enum as E; print(len(E))"
    assert run(code).stdout == "4\n"
    path = root / "specs/cuda/CUresourcetype.yaml"
    path.write_text(path.read_text() + "  - {name: MINE, value: 9}\n")
    assert run(code).stdout == "5\n"
    path = path.rename(path.with_name("moved.yml"))
    assert run(code).stdout == "5\n"
    path.unlink()
    assert "ImportError" in run(code).stderr


def test_only_the_edited_file_is_validated_again(python, overlay, env):
    overlay(SPEC.replace("Mode", "Other"), "Other.yaml")
    python(READ, env=env)
    overlay(SPEC + "doc: Edited.\n")
    spy = (
        "import gpuspec.spec.pipeline as p, os; real = p.compile_spec;"
        "p.compile_spec = lambda s, path: print(os.path.basename(path)) or real(s, path);"
    )
    assert python(spy + READ, env=env).stdout == "Spec.yaml\n1 True\n"


def test_an_upgrade_voids_the_cache(checkout):
    root, run = checkout
    code = "from gpuspec.cuda import CUresourcetype; import sys; print('yaml' in sys.modules)"
    assert [run(code).stdout, run(code).stdout] == ["True\n", "False\n"]
    with (root / "gpuspec/spec/rules.py").open("a") as stream:
        stream.write("# a newer release\n")
    assert run(code).stdout == "True\n"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"\xe9\x01\0\0\0", b"\xe9\x07\0\0\0"),
        lambda data: data[:4] + marshal.dumps(compile("print('ran')", "", "exec")),
    ],
    ids=["empty", "truncated", "changed value", "code"],
)
def test_a_damaged_cache_is_rebuilt(python, env, damage):
    python(READ, env=env)
    [file] = Path(env["GPUSPEC_CACHE_DIR"]).iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert python(READ, env=env).stdout == "1 True\n"
    assert python(READ, env=env).stdout == "1 False\n"


def test_nowhere_to_write_is_no_error(python, env):
    result = python(READ, env=env | {"GPUSPEC_CACHE_DIR": Path(SCHEMA_FILE, "under a file")})
    assert (result.stdout, result.stderr) == ("1 True\n", "")


def test_32_processes_starting_at_once(python, env):
    processes = [
        subprocess.Popen([sys.executable, "-c", READ], env=os.environ | env, stdout=subprocess.PIPE)
        for _ in range(32)
    ]
    assert {process.communicate()[0][:2] for process in processes} == {b"1 "}
    assert len(os.listdir(env["GPUSPEC_CACHE_DIR"])) == 1
    assert python(READ, env=env).stdout == "1 False\n"


def test_racing_threads_get_one_class(overlay):
    lines = "".join(f"  - {{name: V{number}, value: {number}}}\n" for number in range(2, 3000))
    specs = gpuspec.load(overlay(SPEC.replace("u8", "u32") + lines))
    with ThreadPoolExecutor(16) as pool:
        assert len(set(pool.map(lambda _: specs.demo.Mode, range(16)))) == 1


def test_reload_reads_the_files_again(checkout):
    _, run = checkout
    code = """
import importlib, gpuspec.cuda
before = gpuspec.cuda.CUresourcetype
with open("specs/cuda/CUresourcetype.yaml", "a") as stream:
    stream.write("  - {name: MINE, value: 9}\\n")
after = importlib.reload(gpuspec.cuda).CUresourcetype
print(len(before), len(after), before(1) == after(1))
"""
    assert run(code).stdout == "4 5 True\n"


def test_many_files_given_one_by_one_write_their_cache_once(overlay, monkeypatch):
    for number in range(20):
        folder = overlay(SPEC.replace("Mode", f"Mode{number}"), f"{number}.yaml")
    written = []
    monkeypatch.setattr("gpuspec.files.write_whole", lambda path, data: written.append(path))
    assert gpuspec.load(*folder.iterdir()).demo.Mode19.A == 1
    assert len(written) == 1
