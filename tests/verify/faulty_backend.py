"""Stand-in drivers that inject faults. $FAULTS lists them; $FAULT_LOG gets each worker's pid."""

import ctypes
import os
import subprocess
import sys

from gpuspec.verify.probe import Backend, Deviation, Driver, Instead, Refused, Unsupported

FAULTS = os.environ.get("FAULTS", "").split()
SPEAKS = {"toy": "1.0", "cuda": os.environ.get("TOY_CUDA", "13.0")}
HOSTILE = "\x1b[2J<b>&\x00]]>\u00e9"


def log(pid):
    if path := os.environ.get("FAULT_LOG"):
        with open(path, "a") as file:
            print(pid, file=file)


def strike(moment):
    if f"{moment}:crash" in FAULTS:
        ctypes.string_at(0)
    if f"{moment}:exit" in FAULTS:
        print("giving up", flush=True)
        os._exit(2)
    if f"{moment}:raise" in FAULTS:
        raise Refused(HOSTILE)
    if f"{moment}:unsupported" in FAULTS:
        raise Unsupported("no such feature")
    if f"{moment}:hang" in FAULTS:
        if "child" in FAULTS:
            log(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid)
        log(os.getpid())
        ctypes.PyDLL(None).sleep(600)  # holds the GIL, as a binding may


def discover(site):
    strike(f"{site}-discover")
    yield Driver(f"toy:{site}", "toy", f"Toy {site}", "1.0", HOSTILE, speaks=SPEAKS)


def connect(driver):
    site = driver.id.partition(":")[2]
    strike(f"{site}-connect")
    return site


TOYS = Backend(
    "toy",
    discover,
    connect,
    sites=lambda: os.environ.get("SITES", "a").split(),
    deviations=[
        Deviation("Toy buggy", r"^1\.", "RED", 2, "reports red as green"),
        Deviation("Toy buggy", r"^1\.", "BLUE", Instead.FAILURE, "dies on blue"),
        Deviation("Toy other", r"^9\.", "RED", 2, "only in a later version"),
    ],
)
BACKENDS = [TOYS]


def colour(name, number):
    def situation(site):
        print("drivers write to stdout", flush=True)
        strike(f"{site}-{name}")
        strike(f"{site}-any")
        return number + (f"{site}-{name}:wrong" in FAULTS)

    return situation


COLOURS = {"RED": 1, "GREEN": 2, "BLUE": 3, "BLACK": 4}
TOYS.returns("toy.Colour", {name: colour(name, number) for name, number in COLOURS.items()})


@TOYS.probe("toy.Mode")
def modes(site, mode):
    def trial(number):
        if "lenient" in FAULTS and number >= 1:
            return "smooth"
        if "patchy" in FAULTS and 3 < number < 1001:
            return "smooth"
        if number > 1:
            raise Refused
        return ("sharp", "smooth")[number]

    mode.behaved(trial, {"SHARP": "sharp", "SMOOTH": "smooth"})


@TOYS.probe("toy.Option")
def options(site, option):
    promises = {
        "FAST": lambda bits: bits & 1,
        "SAFE": lambda bits: bits & 4,
        "IDLE": lambda _: True,
    }
    option.behaved(lambda bits: bits, promises, also=[5])


@TOYS.probe("toy.Error")
def errors(site, error):
    error.names({0: "TOY_OK", 1: "TOY_BUSY", 7: "TOY_ON_FIRE"}.get, range(10))


@TOYS.probe("cuda.CUtoy")
def versioned(site, toy):
    toy.names({0: "CU_TOY_OLD", 9: "CU_TOY_MAX"}.get, range(10))
