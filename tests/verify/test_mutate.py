import os
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "tools" / "mutate.py"
SOUND = "still proven: 0, exit 0: 0, exit 3: 0, blamed on another: 0"


def mutate(*arguments):
    command = [sys.executable, SCRIPT, "--jobs=1", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_no_mutant_of_the_founding_opencl_enums_survives(opencl_device):
    enums = "KernelArgAccessQualifier", "Profile"
    finished = mutate(*enums, f"--device={opencl_device}", "--end-to-end=2")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "5 proven variants, 28 mutants" in finished.stdout
    assert SOUND in finished.stdout


def test_a_weak_probe_is_found(toy_specs, monkeypatch):
    monkeypatch.setenv("GPUSPEC_PATH", str(toy_specs()))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=os.pathsep)
    assert SOUND in mutate("--api=toy", "--probes=faulty_backend").stdout
    monkeypatch.setenv("FAULTS", "patchy")
    finished = mutate("toy.Mode", "--probes=faulty_backend")
    assert finished.returncode == 1
    assert "exit 0: toy.Mode (unused): SMOOTH" in finished.stdout
