"""gcc judges the OpenCL specs against Khronos's headers.

GPUSPEC_OPENCL_INCLUDE names the folder that holds CL/cl.h.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View, releases

INCLUDE = Path(os.environ.get("GPUSPEC_OPENCL_INCLUDE", ""))

pytestmark = [
    pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc"),
    pytest.mark.skipif(
        "GPUSPEC_OPENCL_INCLUDE" not in os.environ,
        reason="set GPUSPEC_OPENCL_INCLUDE to a folder with Khronos's CL/ headers, 2025 or later",
    ),
]

HEADERS = "cl cl_ext cl_gl cl_egl cl_layer cl_d3d10 cl_d3d11 cl_dx9_media_sharing"
HEADERS += " cl_va_api_media_sharing_intel"
# The sharing headers include these for the handle types in their prototypes, and nothing else.
FOREIGN_HEADERS = "d3d9.h d3d10.h d3d11.h va/va.h"
FOREIGN_TYPES = "UINT HANDLE VASurfaceID IDirect3DSurface9 ID3D10Buffer ID3D10Texture2D"
FOREIGN_TYPES += " ID3D10Texture3D ID3D11Buffer ID3D11Texture2D ID3D11Texture3D"
FOREIGN_TYPES += " DXGI_FORMAT D3DFORMAT VAImageFormat"


@pytest.fixture(scope="module")
def gcc(tmp_path_factory):
    """Compile C after the given headers, and return the lines that gcc or the program prints."""
    folder = tmp_path_factory.mktemp("gcc")
    for name in FOREIGN_HEADERS.split():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()

    def run(body=None, *, headers=HEADERS, version=None, mode="-dM"):
        source = [
            "#include <stdio.h>",
            *(f"typedef int {name};" for name in FOREIGN_TYPES.split()),
            *(f"#include <CL/{header}.h>" for header in headers.split()),
            f"int main(void) {{\n{body or ''}\n}}",
        ]
        (folder / "judge.c").write_text("\n".join(source))
        command = ["gcc", "judge.c", f"-I{INCLUDE.resolve()}", "-I.", "-DCL_ENABLE_BETA_EXTENSIONS"]
        if version:
            command.append(f"-DCL_TARGET_OPENCL_VERSION={version.replace('.', '')}0")
        steps = [[*command, "-o", "judge"], ["./judge"]] if body else [[*command, "-E", mode]]
        for step in steps:
            done = subprocess.run(step, cwd=folder, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    return run


@pytest.fixture(scope="module")
def enums():
    return [enum for enum in Registry().select(api="opencl") if not enum.is_string]


def macros(gcc, **options):
    return {line.split()[1] for line in gcc(**options)}


def wrong_values(gcc, enums):
    """How many variants gcc compared, and those whose 64-bit pattern differs."""
    defined = macros(gcc)
    pairs = [(e, v) for e in enums for v in e.variants if v.header_name in defined]
    body = "\n".join(
        f'printf("%llu\\n", (unsigned long long)({variant.header_name}));' for _, variant in pairs
    )
    seen = zip(pairs, map(int, gcc(body)), strict=True)
    return len(pairs), [v.header_name for (_, v), number in seen if v.value % 2**64 != number]


def test_every_value_is_what_gcc_computes(gcc, enums):
    compared, wrong = wrong_values(gcc, enums)
    assert wrong == []
    assert compared > 950


def test_gcc_catches_a_wrong_value(gcc, edited):
    folder = edited("opencl/DevicePartitionPropertyExt", {"PartitionByNamesListEnd": "0xFFFFFFFF"})
    spec = Registry([folder]).find("opencl", "DevicePartitionPropertyExt")
    assert wrong_values(gcc, [spec])[1] == ["CL_PARTITION_BY_NAMES_LIST_END_EXT"]


def test_widths_and_signs_are_those_of_the_typedefs(gcc, enums):
    code = " ".join(gcc(mode="-P"))
    typed = [enum for enum in enums if enum.c_name and f" {enum.c_name};" in code]
    body = "\n".join(
        f"printf(\"%c%zu\\n\", ({enum.c_name})-1 < 0 ? 'i' : 'u', 8 * sizeof({enum.c_name}));"
        for enum in typed
    )
    seen = dict(zip((enum.name for enum in typed), gcc(body), strict=True))
    # The founding enum keeps the C int of the Rust crate that it came from.
    expected = {enum.name: enum.repr for enum in typed} | {"KernelArgAccessQualifier": "u32"}
    assert seen == expected
    assert len(typed) > 100


@pytest.mark.parametrize("version", releases("opencl"))
def test_each_version_has_the_core_constants_that_cl_h_gives_it(gcc, enums, version):
    defined = macros(gcc, headers="cl", version=version)
    if f"CL_VERSION_{version.replace('.', '_')}" not in defined:
        pytest.skip(f"these headers are older than OpenCL {version}")
    core = {v.header_name for e in enums for v in e.variants if not v.extension} & macros(
        gcc, headers="cl"
    )
    views = filter(None, map(View(opencl=version).apply, enums))
    ours = {variant.header_name for view in views for variant in view.variants} & core
    assert ours ^ (defined & core) == set()
