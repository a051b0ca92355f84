"""Time an installed wheel of gpuspec beside its peers: python tools/benchmark.py

Builds the wheel and installs it in a scratch folder. The peers come from this environment, which
needs the `dev` extra. Linux only. Prints Markdown tables.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from sysconfig import get_path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from gpuspec.audit.files import find_sources

ROOT = Path(__file__).resolve().parent.parent
OURS = "from gpuspec.cuda import CUresult as E; E(700).name"
PEER = "from cuda.bindings.driver import CUresult as E; E(700).name"
OPERATIONS = """
import enum, json, timeit, gpuspec, pyopencl
from cuda.bindings.driver import CUresult as theirs
ours = gpuspec.cuda.CUresult
standard = enum.IntEnum("CUresult", {member.name: member.value for member in ours})
def best(statement, *scopes):
    timers = [timeit.Timer(statement, globals=scope) for scope in scopes]
    runs = max(200, int(0.01 / (timers[0].timeit(200) / 200)))
    rounds = [[timer.timeit(runs) / runs * 1e9 for timer in timers] for _ in range(25)]
    return [min(times) for times in zip(*rounds)]
def scope(E):
    return {"E": E, "m": E(700), "other": E(1), "value": 700, "name": E(700).name}
results = {
    statement: best(statement, *map(scope, (ours, standard, theirs)))
    for statement in ("E(value)", "m.name", "m.value", "for m in E: pass", "E.CUDA_SUCCESS",
                      "m == other")
}
results["E[name]"] = best("E[name]", scope(ours), scope(standard))  # the binding has no E[name]
flags = {"describe": gpuspec.describe, "E": gpuspec.opencl.MemFlags, "cl": pyopencl}
results["describe"] = best("describe(E, 0x29)", flags) + best("cl.mem_flags.to_string(0x29)", flags)
print(json.dumps(results))
"""
PYGMENTIZE = """
import os, sys, pygments.cmdline
for file in sys.argv[1:]:
    pygments.cmdline.main(["pygmentize", "-f", "terminal", "-o", os.devnull, file])
"""
# The kernel's peak-memory figure would include this script, which the child is forked from.
RESIDENT = "; print(open('/proc/self/statm').read().split()[1])"


class Cost(NamedTuple):
    ms: float
    mib: float

    def __str__(self) -> str:
        return f"{self.ms / 1000:.2f} s, {self.mib:.0f} MiB"


class Bench:
    """A scratch environment that holds the wheel and borrows this one's libraries."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        venv.create(scratch / "venv", symlinks=True)
        self.python = str(scratch / "venv/bin/python")
        [site] = (scratch / "venv/lib").glob("python*/site-packages")
        install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target"]
        subprocess.run([*install, site, ROOT], check=True, capture_output=True)
        (site / "peers.pth").write_text(get_path("purelib"))
        self.specs = site / "gpuspec/specs"
        self.schema = site / "gpuspec/schema/enum.schema.json"
        self.env = os.environ | {"GPUSPEC_CACHE_DIR": str(scratch / "cache"), "GPUSPEC_PATH": ""}

    def output(self, code: str) -> str:
        command = [self.python, "-c", code]
        return subprocess.check_output(command, env=self.env, cwd=self.scratch, text=True)

    def once(self, arguments: Sequence[object], **env: str) -> Cost:
        started = time.perf_counter()
        process = subprocess.Popen(
            [self.python, *map(str, arguments)],
            env=self.env | env,
            cwd=self.scratch,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        # 1 is a finding, which only these two may have.
        if process.returncode not in ((0, 1) if {"diff", "audit"} & set(arguments) else (0,)):
            sys.exit(f"exit {process.returncode} from {str(arguments)[:200]}")
        return Cost((time.perf_counter() - started) * 1000, usage.ru_maxrss / 1024)

    def race(self, rounds: int, *runs: Callable[[], Cost]) -> list[float]:
        """Median milliseconds. Runners take turns, so that noise falls on all alike."""
        times = [[run().ms for run in runs] for _ in range(rounds)]
        return [median(column) for column in zip(*times, strict=True)]

    def code(self, code: str, **env: str) -> Callable[[], Cost]:
        return lambda: self.once(["-c", code], **env)

    def command(self, *arguments: object) -> Callable[[], Cost]:
        return lambda: self.once(["-m", "gpuspec", *arguments])


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def compare(work: str, unit: str, ours: float, name: str, peer: float, target: float = 0) -> None:
    ratio = peer / ours
    verdict = f"{target:g}x, {'met' if ratio >= target else 'missed'}" if target else "none"
    row(work, f"{ours:,.1f} {unit}", f"{peer:,.1f} {unit} ({name})", f"{ratio:.2f}x", verdict)


def against_peers(bench: Bench) -> None:
    row("Work", "gpuspec", "Fastest peer", "Ratio", "Target")
    row(*["---"] * 5)
    binding = "cuda.bindings"
    bare, ours, first, homeless, every, peer, lookup = bench.race(
        41,
        bench.code("pass"),
        bench.code(OURS),
        lambda: bench.once(["-c", OURS], GPUSPEC_CACHE_DIR=mkdtemp(dir=bench.scratch)),
        bench.code(OURS, GPUSPEC_CACHE_DIR="", XDG_CACHE_HOME="", HOME=os.devnull),
        bench.code("from gpuspec.cuda import *"),
        bench.code(PEER),
        bench.command("lookup", 700),
    )
    compare("Import and first use of one enum", "ms", ours - bare, binding, peer - bare, 10)
    base, small, large = (
        int(bench.output(code + RESIDENT)) * os.sysconf("SC_PAGE_SIZE") / 2**20
        for code in ("pass", OURS, PEER)
    )
    compare("Memory for that", "MiB", small - base, binding, large - base, 5)
    compare("The same, first run after installing", "ms", first - bare, binding, peer - bare, 5)
    compare("The same, nowhere to write", "ms", homeless - bare, binding, peer - bare, 5)
    compare("Every enum of `gpuspec.cuda`", "ms", every - bare, binding, peer - bare, 2)
    compare("`gpuspec lookup 700`, whole process", "ms", lookup, binding, peer, 1)

    operations = json.loads(bench.output(OPERATIONS))
    describe, to_string = operations.pop("describe")
    targets = {"E(value)": 2, "E.CUDA_SUCCESS": 0, "m == other": 0}
    for statement, (mine, *peers) in operations.items():
        fastest, name = min(zip(peers, ("`enum`", binding), strict=False))
        compare(f"`{statement}`", "ns", mine, name, fastest, targets.get(statement, 1))
    compare("`describe` of three flags", "ns", describe, "pyopencl", to_string, 2)

    check = ["-m", "check_jsonschema", "--schemafile", bench.schema, *bench.specs.rglob("*.yaml")]
    validate, checker = bench.race(7, bench.command("validate"), lambda: bench.once(check))
    compare("`gpuspec validate`, no cache", "ms", validate, "check-jsonschema", checker, 3)


def audit_against_pygmentize(bench: Bench, checkouts: list[str]) -> None:
    row("Checkout", "Files", "MB", "`audit`", "pygmentize", "Ratio")
    row(*["---"] * 6)
    for checkout in map(os.path.abspath, checkouts):
        files = [path for path, _, _ in find_sources([checkout], lambda *_: None)]
        highlight = partial(bench.once, ["-c", PYGMENTIZE, *files])
        ours, peer = bench.race(3, bench.command("audit", checkout), highlight)
        size = f"{sum(map(os.path.getsize, files)) / 1e6:.1f}"
        times = (f"{ms / 1000:.2f} s" for ms in (ours, peer))
        row(os.path.basename(checkout), len(files), size, *times, f"{peer / ours:.1f}x")


def larger_registry(bench: Bench) -> Path:
    """Nine renamed copies of the bundled specs: with those, ten times the registry."""
    folder = bench.scratch / "tenfold"
    for copy in range(9):
        for spec in bench.specs.rglob("*.yaml"):
            target = folder / f"{spec.parent.name}{copy}" / spec.name
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(re.sub(rb"(?m)^api: \w+", rb"\g<0>%d" % copy, spec.read_bytes()))
    return folder


def one_large_enum(bench: Bench, size: int) -> Path:
    path = bench.scratch / f"large{size}" / "Large.yaml"
    path.parent.mkdir()
    lines = (f"  - {{name: LARGE_VARIANT_{n}, value: {n}}}\n" for n in range(size))
    path.write_text("api: large\nname: Large\nrepr: u32\nvariants:\n" + "".join(lines))
    return path.parent


def every_command(bench: Bench) -> None:
    empty = bench.scratch / "empty"
    empty.mkdir()
    source = bench.scratch / "binding.h"
    source.write_text("#define CL_DEVICE_TYPE_GPU (1 << 2)\n")
    overlays = [empty, larger_registry(bench), *(one_large_enum(bench, n) for n in (5000, 50000))]
    build_all = (
        "import gpuspec; specs = gpuspec.load(); apis = [getattr(specs, a) for a in dir(specs)];"
        "[getattr(api, name) for api in apis for name in dir(api)]"
    )
    row("Command", "Bundled", "Ten times that", "Plus 5,000 variants", "Plus 50,000 variants")
    row(*["---"] * 5)
    for label in (
        "validate",
        "build every class",
        "list",
        "show CUresourcetype_enum --source",
        "lookup 700",
        "diff 11.8 13.0",
        *(f"export {target}" for target in ("json", "c", "rust")),
        "export stubs --output stubs",
        "audit binding.h",
        "verify",
    ):
        words = label.replace("CUres", "cuda.CUres").split()
        arguments = ["-c", build_all] if label.startswith("build") else ["-m", "gpuspec", *words]
        cells = []
        for overlay in overlays:
            shutil.rmtree(bench.scratch / "stubs", ignore_errors=True)
            cost = min(bench.once(arguments, GPUSPEC_PATH=str(overlay)) for _ in range(3))
            cells.append(cost)
        row(label if label.startswith("build") else f"`{label}`", *cells)


def commands_on_files(bench: Bench) -> None:
    run = bench.scratch / "run.json"
    bench.once(["-m", "gpuspec", "verify", "--format", "json", "--output", run])

    def import_header(size: int) -> Cost:
        header = bench.scratch / "large.h"
        header.write_text(f"enum Large {{ {', '.join(f'LARGE_{n}' for n in range(size))} }};")
        return bench.command("import", header, "--into", mkdtemp(dir=bench.scratch))()

    def report(size: int) -> Cost:
        folder = mkdtemp(dir=bench.scratch)
        for number in range(size):
            os.link(run, f"{folder}/{number}.json")
        return bench.command("report", folder, "--output", "page.html")()

    row("Command", "Input", "Cost")
    row(*["---"] * 3)
    for size in (50, 5000, 50000):
        row("`import`", f"one enum of {size:,} variants", import_header(size))
    for size in (10, 100, 1000):
        row("`report`", f"{size:,} runs", report(size))
    # Without its cache, the wheel's registry is validated again by every command.
    for prebuilt in bench.specs.glob("*/.cache"):
        prebuilt.unlink()
    for label in ("validate", *(f"export {name}" for name in ("json", "c", "rust", "stubs"))):
        costs = [
            bench.once(
                ["-m", "gpuspec", *label.split()], GPUSPEC_CACHE_DIR=mkdtemp(dir=bench.scratch)
            )
            for _ in range(3)
        ]
        row(f"`{label}`", "the registry, no cache", min(costs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", action="store_true", help="time commands as inputs grow")
    parser.add_argument("--audit", nargs="+", metavar="DIR", help="time audit on these checkouts")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        if args.audit:
            audit_against_pygmentize(bench, args.audit)
        elif args.commands:
            every_command(bench)
            print()
            commands_on_files(bench)
        else:
            against_peers(bench)


if __name__ == "__main__":
    main()
