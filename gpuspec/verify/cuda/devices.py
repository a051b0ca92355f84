"""Finds the CUDA devices, and registers an experiment for the driver API, the runtime, or both."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from cuda.bindings import driver as cu

from gpuspec.verify.cuda.api import DRIVER, RUNTIME, Api, Failed, dotted
from gpuspec.verify.cuda.gpu import Gpu
from gpuspec.verify.cuda.libraries import load_driver
from gpuspec.verify.probe import Backend, Driver, Probe, Subject, Unsupported

# In a trial these refuse one number. Anywhere else, the device lacks the feature.
LIMITATIONS = {
    "CUDA_ERROR_NOT_SUPPORTED",
    "cudaErrorNotSupported",
    "cudaErrorCallRequiresNewerDriver",
}


def _find_devices(site: str) -> Iterator[Driver | str]:
    library, codes = load_driver(), cu.CUresult
    if library is None:
        return
    # A cached compilation writes no log, and would leave files in the user's home.
    os.environ["CUDA_CACHE_DISABLE"] = "1"
    status = library.cuInit(0)
    if status == codes.CUDA_ERROR_STUB_LIBRARY:
        return
    if status == codes.CUDA_ERROR_NO_DEVICE:
        yield "NVIDIA's driver is installed, but finds no CUDA device"
        return
    if not hasattr(library, "cuGetProcAddress_v2"):
        yield "the CUDA probes need a driver for CUDA 12.0 or later"
        return
    DRIVER.Init(0)  # raises any other error by name
    version = dotted(DRIVER.DriverGetVersion())
    speaks = {"cuda": version, "cudart": dotted(RUNTIME.RuntimeGetVersion())}
    for ordinal in range(DRIVER.DeviceGetCount()):
        name = DRIVER.DeviceGetName(256, ordinal).partition(b"\0")[0].decode()
        yield Driver(f"cuda:{ordinal}", "cuda", "NVIDIA CUDA", version, name, speaks=speaks)


DEVICES = Backend(
    "cuda",
    _find_devices,
    lambda driver: Gpu(int(driver.id.partition(":")[2])),
    refusals=(OverflowError,),  # the binding's answer to a number that the C type cannot hold
)


@dataclass(frozen=True)
class Variants:
    """An enum under test in one API, addressed by keys that serve both APIs.

    A key is the driver's name without its prefix. The runtime's name is the same in CamelCase,
    or follows a slash: "WRAP", "PITCH2D/Pitch2D". An empty side means that API has none.
    """

    api: Api
    subject: Subject
    prefix: str

    def _header_name(self, key: str) -> str | None:
        for_driver, slash, for_runtime = key.partition("/")
        suffix = self.api.pick(for_driver, for_runtime if slash else key.title().replace("_", ""))
        return self.prefix + suffix if suffix else None

    def behaved(
        self, trial: Callable[[int], Any], promises: Mapping[str, Any], also: Iterable[int] = ()
    ) -> None:
        """As `Subject.behaved`."""
        named = {name: p for key, p in promises.items() if (name := self._header_name(key))}
        self.subject.behaved(trial, named, also=also)

    def returned(self, situations: Mapping[str, Callable[[], int]]) -> None:
        """Each situation makes the driver return the value of its key."""
        for key, situation in situations.items():
            if name := self._header_name(key):
                try:
                    with _limitations_excused():
                        self.subject.returned(name, situation())
                except Unsupported as why:
                    self.subject.unsupported(name, str(why))


Experiment = Callable[[Gpu, Api, Variants], None]


def experiment(*enums: str) -> Callable[[Experiment], Experiment]:
    """Register a probe for each "api.Enum PREFIX", which runs the function through that API."""

    def register(run: Experiment) -> Experiment:
        for entry in enums:
            enum, prefix = entry.split()
            name = f"{enum.partition('.')[0]}_{run.__name__}"
            DEVICES.add(Probe(name, (enum,), partial(_conduct, run, prefix)))
        return run

    return register


def _conduct(run: Experiment, prefix: str, gpu: Gpu, subject: Subject) -> None:
    with _limitations_excused(), gpu.cleanup:
        api = DRIVER if subject.enum.startswith("cuda.") else gpu.runtime
        run(gpu, api, Variants(api, subject, prefix))


@contextmanager
def _limitations_excused() -> Iterator[None]:
    try:
        yield
    except Failed as failure:
        if failure.error in LIMITATIONS:
            raise Unsupported(str(failure)) from failure
        raise
    except Exception as error:
        # The binding's class for a function that the driver lacks differs between its versions.
        if missing := re.search(r"\b(cu[A-Z]\w+)\W* (is )?not found", str(error)):
            raise Unsupported(f"the driver is older than {missing[1]}") from error
        raise
