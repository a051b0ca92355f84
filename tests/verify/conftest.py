from pathlib import Path

import pytest

from gpuspec.verify import verify

TOY_ENUMS = {
    "Colour": {"RED": 1, "GREEN": 2, "BLUE": 3, "BLACK": 4},
    "Mode": {"SHARP": 0, "SMOOTH": 1},
    "Option": {"FAST": 1, "IDLE": 2, "SAFE": 4},
    "Error": {"TOY_OK": 0, "TOY_BUSY": 1, "TOY_ON_FIRE": 7},
}


@pytest.fixture
def toy_specs(tmp_path, monkeypatch):
    """Write the specs of faulty_backend.py, with changes; None removes a variant."""
    monkeypatch.syspath_prepend(Path(__file__).parent)

    def write(**changes):
        folder = tmp_path / "toy"
        folder.mkdir(exist_ok=True)
        for name, values in TOY_ENUMS.items():
            kind = "flags" if name == "Option" else "enum"
            lines = ["api: toy", f"name: {name}", f"kind: {kind}", "repr: u32", "variants:"]
            lines += [
                f"  - {{name: {variant}, value: {value}}}"
                for variant, value in (values | changes.get(name, {})).items()
                if value is not None
            ]
            (folder / f"{name}.yaml").write_text("\n".join(lines) + "\n")
        return folder

    return write


@pytest.fixture
def toy(toy_specs, monkeypatch):
    """Verify one toy enum on stand-in drivers with the given faults."""

    def run(enum, changes=None, faults="", sites="a", **options):
        monkeypatch.setenv("FAULTS", faults)
        monkeypatch.setenv("SITES", sites)
        specs = toy_specs(**{enum: changes or {}})
        return verify(f"toy.{enum}", specs=specs, packages={"faulty_backend": ["toy"]}, **options)

    return run


@pytest.fixture
def statuses():
    return lambda report: {result.variant: result.status for result in report.results}


@pytest.fixture(scope="session")
def opencl_device():
    """The id of a live OpenCL device that can prove the founding enums."""
    report = verify(["KernelArgAccessQualifier"], live_only=True)
    for driver in report.drivers:
        if all(any(e.witness == driver.id for e in r.evidence) for r in report.results):
            return driver.id
    pytest.skip("no OpenCL driver: install gpuspec[cpu]")
