"""The CUDA specs against the real headers, with gcc, not the importer's libclang, as the judge."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gpuspec.spec import BUNDLED_SPECS
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import releases

TOOL = Path(__file__).parents[2] / "tools" / "import_cuda.py"
INCLUDES = {
    "cuda": "cuda.h cudaGL.h cudaEGL.h cudaVDPAU.h cudaProfiler.h",
    "cudart": "cuda_runtime.h cuda_gl_interop.h cuda_egl_interop.h cuda_vdpau_interop.h",
    "nvrtc": "nvrtc.h",
}
FETCHED = Path(os.environ.get("GPUSPEC_CUDA_HEADERS", "unset"))
OLDEST, *BETWEEN, NEWEST = releases("cuda")
RELEASES = [OLDEST, *(release for release in BETWEEN if (FETCHED / release).is_dir()), NEWEST]


def headers_of(release):
    if not (FETCHED / release).is_dir():
        pytest.skip(f"needs CUDA {release} in $GPUSPEC_CUDA_HEADERS: see docs/cuda-registry.md")
    return FETCHED / release


class Gcc:
    def __init__(self, release, api):
        if not shutil.which("gcc"):
            pytest.skip("needs gcc")
        self.folder = headers_of(release)
        names = ["vdpau/vdpau.h", *INCLUDES[api].split()]
        self.specs = [record for record in Registry().enums() if record.api == api]
        if (release, api) == ("11.7", "cuda"):  # no wheel holds that release's cudaProfiler.h
            names.remove("cudaProfiler.h")
            self.specs = [record for record in self.specs if record.name != "CUoutput_mode"]
        self.views = [view for record in self.specs if (view := record.as_of(release))]
        self.prelude = "".join(f"#include <{name}>\n" for name in names)

    def run(self, *options, source=""):
        paths = [f"-I{self.folder}", f"-isystem{self.folder}/stand-ins"]
        command = ["gcc", "-w", "-xc", "-", *paths, *options]
        done = subprocess.run(command, input=self.prelude + source, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def enums(self):
        """(names, enumerators) for each enum in CUDA's own part of the preprocessed text."""
        parts = re.split(r'^# \d+ "(.*)".*$', self.run("-E"), flags=re.MULTILINE)
        files = zip(parts[1::2], parts[2::2], strict=True)
        text = "".join(text for file, text in files if Path(file).parent == self.folder)
        for tag, body, typedef in re.findall(r"\benum\s*(\w*)\s*\{(.*?)\}\s*(\w*)", text, re.S):
            yield {tag, typedef} - {""}, set(re.findall(r"(?:^|,)\s*(\w+)", body))

    def macros(self):
        return set(re.findall(r"^#define (\w+)", self.run("-E", "-dM"), re.MULTILINE))


@pytest.fixture(params=[(r, api) for r in RELEASES for api in INCLUDES], ids="-".join)
def gcc(request):
    return Gcc(*request.param)


def test_every_value_is_what_gcc_computes(gcc, tmp_path):
    variants = [(view, variant) for view in gcc.views for variant in view.variants]
    # A flag is its bit pattern; anything else keeps the sign that it has in C.
    prints = "".join(
        f'printf("%lld\\n", (long long){"(unsigned)" * view.is_flags}({variant.name}));\n'
        for view, variant in variants
    )
    program = tmp_path / "values"
    gcc.run("-o", program, source=f"#include <stdio.h>\nint main(void) {{\n{prints}}}\n")
    computed = map(int, subprocess.check_output(program).split())
    names = [variant.name for _, variant in variants]
    assert names
    assert [(v.name, v.value) for _, v in variants] == list(zip(names, computed, strict=True))


def test_every_enum_is_there_whole_under_its_names(gcc):
    macros, enums = gcc.macros(), list(gcc.enums())
    by_name = {name: view for view in gcc.views for name in view.names}
    assert enums
    for names, enumerators in enums:
        (view,) = {by_name[name] for name in names}
        assert {variant.name for variant in view.variants} - macros == enumerators - macros


def test_no_macro_is_dated_out_of_a_release_that_has_it(gcc):
    ever = {variant.name for record in gcc.specs for variant in record.variants}
    present = {variant.name for view in gcc.views for variant in view.variants}
    assert (ever - present) & gcc.macros() == set()


@pytest.fixture
def specs(tmp_path):
    pytest.importorskip("clang", reason="needs libclang: pip install 'gpuspec[import]'")
    return shutil.copytree(BUNDLED_SPECS, tmp_path / "specs")


def contents(folder):
    paths = [*folder.rglob("*.yaml"), folder / "releases.txt"]
    return {path.relative_to(folder): path.read_text(encoding="utf-8") for path in paths}


def run_tool(release, headers, specs):
    command = [sys.executable, TOOL, release, "--headers", headers, "--into", specs]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_importing_the_newest_release_again_changes_nothing(specs, cli):
    headers, before = headers_of(NEWEST), contents(specs)
    run_tool(NEWEST, FETCHED, specs)
    for header in ("cuda.h", "driver_types.h", "nvrtc.h"):
        result = cli("import", headers / header, "--into", specs, "--release", NEWEST)
        assert "nothing to change" in result.stdout, result.stderr
    assert contents(specs) == before


def test_the_script_takes_in_a_new_release(specs, tmp_path):
    header = shutil.copytree(headers_of(NEWEST), tmp_path / "headers" / "99.0") / "cuda.h"
    header.write_bytes(header.read_bytes() + b"\n#define CU_TRSF_FUTURE 0x4000\n")
    expected = contents(specs)
    listing, family = Path("releases.txt"), Path("cuda/CUtexture_flags.yaml")
    expected[listing] = expected[listing].replace(f"{NEWEST}\n", f"{NEWEST} 99.0\n")
    expected[family] += '  - {name: CU_TRSF_FUTURE, value: 0x4000, since: "99.0"}\n'
    run_tool("99.0", tmp_path / "headers", specs)
    assert contents(specs) == expected
