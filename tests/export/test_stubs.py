import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gpuspec

# Each line that ends in `# wrong` must be rejected, and no other.
PROGRAM = """
from typing import assert_never, assert_type

import gpuspec
from gpuspec.cuda import CUresourcetype, CUresourcetype_enum
from gpuspec.cuda import CUresourceTyp  # wrong
from gpuspec.cudart import cudaTextureReadMode
from gpuspec.demo import Mode
from gpuspec.opencl import DeviceType, ErrorCode, KernelArgAccessQualifier, Profile, cl_device_type

def bind(kind: CUresourcetype) -> int:
    return kind

def writes(access: KernelArgAccessQualifier) -> bool:
    match access:
        case KernelArgAccessQualifier.WriteOnly | KernelArgAccessQualifier.ReadWrite:
            return True
        case KernelArgAccessQualifier.CL_KERNEL_ARG_ACCESS_READ_ONLY:
            return False
        case KernelArgAccessQualifier.NoneType:
            return False
        case _:
            assert_never(access)

linear = CUresourcetype_enum.CU_RESOURCE_TYPE_LINEAR
bind(linear.clamp(linear, linear))
bind(CUresourcetype(2))
assert_type(gpuspec.describe(CUresourcetype, 9), str)
assert_type(Profile.try_from("FULL_PROFILE"), Profile)
assert_type(KernelArgAccessQualifier.from_raw(4512).to_raw(), int)
assert_type(DeviceType(1) | cl_device_type.CL_DEVICE_TYPE_GPU, DeviceType)
assert_type(Mode.int.to_raw(), int)
flags = cl_device_type.CL_DEVICE_TYPE_GPU
flags |= DeviceType.Cpu
code = ErrorCode.CL_INVALID_VALUE
code = ErrorCode(0)
own: list[Mode] = [Mode.Mode, Mode.real, Mode.MODE_INT]
print(linear < linear, {linear})

bind(CUresourcetype.CU_RESOURCE_TYPE_LINAER)  # wrong
bind(cudaTextureReadMode.cudaReadModeElementType)  # wrong
bind(2)  # wrong
bind(Mode.MODE_INT)  # wrong
linear.to_raw()  # wrong
Profile.from_raw("FULL_PROFILE")  # wrong
Profile.try_from(1)  # wrong
KernelArgAccessQualifier.try_from(4512)  # wrong
KernelArgAccessQualifier.ReadOnly.clamp  # wrong
print(Profile.Full < Profile.Embedded)  # wrong
gpuspec.lode()  # wrong
"""
CHECKERS = {
    "mypy": ("--strict", "--follow-imports=silent", "--cache-dir", os.devnull),
    "pyright": ("--pythonpath", sys.executable),
}


@pytest.fixture
def own_specs(spec):
    variants = [
        {"name": "int", "c_name": "MODE_INT", "value": 0},
        {"name": "real", "value": 1},
        {"name": "Mode", "value": 2},
    ]
    return spec("Mode", *variants, traits=["Into"])


@pytest.fixture
def installation(tmp_path):
    """The environment for a copy of the package, whose stubs a test may change."""
    package = Path(gpuspec.__file__).parent
    site = tmp_path / "site"
    shutil.copytree(package, site / "gpuspec", ignore=shutil.ignore_patterns("*.pyi", "*.pyc"))
    for beside in ("specs", "schema"):
        if (package.parent / beside).is_dir():
            shutil.copytree(package.parent / beside, site / beside)
    (tmp_path / "project").mkdir()
    return {"env": {"PYTHONPATH": str(site)}, "cwd": tmp_path / "project"}


def run_checker(checker, *files, env, cwd):
    pytest.importorskip(checker)
    # Without this, pyright's launcher asks the network for its newest version.
    env = os.environ | env | {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
    command = [sys.executable, "-m", checker, *CHECKERS[checker], *files]
    done = subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True)
    errors = re.findall(r"([\w.]+):(\d+):(?:\d+ -)? error", done.stdout)
    return {(file, int(line)) for file, line in errors}, done.stdout + done.stderr


@pytest.mark.parametrize("checker", CHECKERS)
@pytest.mark.parametrize("place", ["installed", "folder"])
def test_checkers_reject_the_mistakes_and_nothing_else(
    cli, installation, own_specs, checker, place
):
    project = installation["cwd"]
    where = ("--install",) if place == "installed" else ("--output", "typings")
    done = cli("export", "stubs", "--specs", own_specs, *where, **installation)
    assert done.returncode == 0, done.stderr
    (project / "program.py").write_text(PROGRAM)
    stubs = [] if place == "installed" else sorted(project.glob("typings/gpuspec/[a-z]*.pyi"))
    env = installation["env"] | {"MYPYPATH": "typings"}
    errors, output = run_checker(checker, "program.py", *stubs, env=env, cwd=project)
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert errors == {("program.py", n) for n, line in lines if line.endswith("# wrong")}, output


def test_one_command_refreshes_the_installed_stubs(cli, installation, spec):
    def install(*arguments):
        return cli("export", "stubs", "--install", *arguments, **installation).returncode

    stub = Path(installation["env"]["PYTHONPATH"], "gpuspec/demo.pyi")
    folder = spec("E", {"name": "Old", "value": 1})
    assert install("--specs", folder) == 0
    assert install("--specs", folder, "--check") == 0
    spec("E", {"name": "New", "value": 1})
    assert install("--specs", folder, "--check") == 1
    assert "Old" in stub.read_text()
    assert install("--specs", folder) == 0
    assert "New" in stub.read_text()

    by_hand = stub.with_name("mine.pyi")
    by_hand.write_text("x: int\n")
    assert install("--check") == 1
    assert install() == 0
    assert (stub.exists(), by_hand.exists()) == (False, True)


@pytest.mark.parametrize("api", ["cuda", "cudart", "nvrtc", "opencl"])
def test_stubs_declare_exactly_what_imports(export, api):
    module = getattr(gpuspec.load(), api)
    declared, members = set(), {}
    for node in ast.parse(export("stubs", "--api", api)).body:
        if isinstance(node, ast.Assign):
            declared.add(node.targets[0].id)
            assert getattr(module, node.targets[0].id) is getattr(module, node.value.id)
        elif isinstance(node, ast.ClassDef) and node.name.startswith("_AliasesOf"):
            enum = getattr(module, node.name.removeprefix("_AliasesOf"))
            for item in node.body:
                if isinstance(item, ast.AnnAssign):
                    members[item.target.id] = enum[item.value.attr].value
        elif isinstance(node, ast.ClassDef):
            declared.add(node.name)
            cls = getattr(module, node.name)
            assert ast.get_docstring(node) == cls.__doc__
            for item in node.body:
                if isinstance(item, ast.Assign):
                    members[item.targets[0].id] = ast.literal_eval(item.value)
                elif isinstance(item, ast.FunctionDef):
                    assert item.name in vars(cls)
            assert members == {name: member.value for name, member in cls.__members__.items()}
            members = {}
    assert declared == set(dir(module))


def test_text_stays_text(export, spec, awkward_texts):
    texts = awkward_texts[:6]
    variants = ({"name": f"V{n}", "value": text, "doc": text} for n, text in enumerate(texts))
    folder = spec("Words", *variants, repr="string", traits=["Hash"])
    body = ast.parse(export("stubs", "Words", "--specs", folder)).body[-1].body[: 2 * len(texts)]
    assert [node.value.value for node in body[0::2]] == texts
    assert [node.value.value for node in body[1::2]] == [" ".join(text.split()) for text in texts]


def test_an_api_named_like_a_part_of_gpuspec_is_refused(cli, spec):
    folder = spec("E", {"name": "A", "value": 1}, api="errors")
    done = cli("export", "stubs", "--specs", folder)
    assert done.returncode == 2
    assert "E.yaml:1:1: gpuspec.errors is a part of gpuspec" in done.stderr
