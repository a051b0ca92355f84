"""The CUDA specs against whichever cuda-python is installed."""

import json

import pytest

import gpuspec

MODULES = {"cuda": "driver", "cudart": "runtime", "nvrtc": "nvrtc"}


def binding(api):
    return pytest.importorskip(f"cuda.bindings.{MODULES[api]}", reason="needs cuda-python")


@pytest.mark.parametrize("api", MODULES)
def test_every_class_of_the_binding_imports_under_its_name(api):
    major, minor = divmod(binding("cuda").CUDA_VERSION, 1000)
    ours = getattr(gpuspec.load(cuda=f"{major}.{minor // 10}"), api)
    classes = {
        name: item
        for name, item in vars(binding(api)).items()
        if isinstance(item, type) and getattr(item, "__members__", None)
    }
    assert classes
    for name, theirs in classes.items():
        enum = getattr(ours, name)
        wrap = (lambda value: value % 2**32) if gpuspec.spec_of(enum).kind == "flags" else int
        for key, member in theirs.__members__.items():
            assert enum[key].value == wrap(member.value), key


@pytest.mark.parametrize("api", MODULES)
def test_plain_verify_finds_no_mismatch(api, cli):
    binding(api)
    results = json.loads(cli("verify", "--api", api, "--format", "json").stdout)["results"]
    assert [result for result in results if result["status"] == "mismatch"] == []
    assert sum(result["status"] in ("agreed", "proven") for result in results) > len(results) / 2
