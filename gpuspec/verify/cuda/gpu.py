"""One CUDA device, with the scaffolding that experiments share."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from importlib.resources import files
from typing import Any

from cuda.bindings import driver as cu

from gpuspec.verify.cuda.api import DRIVER, RUNTIME, Api, Failed, accepts, failure
from gpuspec.verify.probe import Unsupported

KIB = 1 << 10
MIB = 1 << 20


class Gpu:
    """The device's primary context. What its methods create lasts until `cleanup` closes."""

    def __init__(self, ordinal: int) -> None:
        self.ordinal = ordinal
        self.context: int = DRIVER.DevicePrimaryCtxRetain(ordinal)
        DRIVER.CtxSetCurrent(self.context)
        self.cleanup = ExitStack()

    @cached_property
    def runtime(self) -> Api:
        try:
            RUNTIME.SetDevice(self.ordinal)
        except Failed as error:
            advice = "a cuda-python no newer than the driver would prove more"
            raise Unsupported(f"{error}; {advice}") from error
        return RUNTIME

    def other(self, api: Api) -> Api:
        """The API that is not under test, to arrange what that one is asked about."""
        return self.runtime if api is DRIVER else DRIVER

    def require(self, attribute: str) -> None:
        """Give up unless the device has the capability `CU_DEVICE_ATTRIBUTE_<attribute>`."""
        member = getattr(cu.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{attribute}")
        if not DRIVER.DeviceGetAttribute(member, self.ordinal):
            raise Unsupported(f"the device lacks {attribute}")

    def keep(self, handle: int, destroy: Callable[[int], object]) -> int:
        self.cleanup.callback(accepts, destroy, handle)
        return handle

    def memory(self, size: int = KIB) -> int:
        return self.keep(DRIVER.MemAlloc(size), DRIVER.MemFree)

    def pinned_memory(self, size: int = KIB) -> int:
        return self.keep(DRIVER.MemAllocHost(size), DRIVER.MemFreeHost)

    def managed_memory(self, size: int = KIB) -> int:
        self.require("MANAGED_MEMORY")
        anywhere = cu.CUmemAttach_flags.CU_MEM_ATTACH_GLOBAL
        return self.keep(DRIVER.MemAllocManaged(size, anywhere), DRIVER.MemFree)

    @cached_property
    def mailbox(self) -> int:
        """Host memory in which a kernel leaves its result."""
        self.require("UNIFIED_ADDRESSING")
        return int(DRIVER.MemAllocHost(KIB))

    def location(self, api: Api = DRIVER) -> Any:
        return api.location(cu.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE, self.ordinal)

    def stream(self, api: Api = DRIVER, flags: int = 0) -> int:
        return self.keep(api.StreamCreate(flags), DRIVER.StreamDestroy)

    def event(self, api: Api = DRIVER, flags: int = 0) -> int:
        return self.keep(api.EventCreate(flags), DRIVER.EventDestroy)

    def graph(self) -> int:
        return self.keep(DRIVER.GraphCreate(0), DRIVER.GraphDestroy)

    def executable(self, graph: int, api: Api = DRIVER, flags: int = 0) -> int:
        return self.keep(api.GraphInstantiate(graph, flags), DRIVER.GraphExecDestroy)

    @contextmanager
    def capturing(
        self,
        stream: int,
        api: Api = DRIVER,
        mode: int = cu.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED,
    ) -> Iterator[int]:
        """Capture the block's work on `stream`, and give the graph that receives it."""
        api.StreamBeginCapture(stream, mode)
        try:
            yield DRIVER.StreamGetCaptureInfo(stream)[2]
        finally:
            # An invalidated capture fails here, and leaves no graph.
            accepts(lambda: self.keep(DRIVER.StreamEndCapture(stream), DRIVER.GraphDestroy))

    def captured(self, work: Callable[[int], object]) -> int:
        """The graph of what `work` puts on the stream that it is given."""
        stream = self.stream()
        with self.capturing(stream) as graph:
            work(stream)
        return graph

    def nodes(self, graph: int) -> list[int]:
        count = DRIVER.GraphGetNodes(graph)[1]
        return [int(node) for node in DRIVER.GraphGetNodes(graph, count)[0]]

    @cached_property
    def cubin(self) -> bytes:
        """kernels.ptx, compiled for this device by the driver itself."""
        return link(files(__package__).joinpath("kernels.ptx").read_bytes(), {})

    @cached_property
    def _module(self) -> int:
        return int(DRIVER.ModuleLoadData(self.cubin))

    def kernel(self, name: str) -> int:
        return int(DRIVER.ModuleGetFunction(self._module, name.encode()))

    def launch(self, name: str, *arguments: Any, stream: int = 0) -> None:
        """Run one thread of a kernel, with ctypes values as its arguments."""
        addresses = (ctypes.c_void_p * len(arguments))(*map(ctypes.addressof, arguments))
        parameters = ctypes.addressof(addresses) if arguments else 0
        DRIVER.LaunchKernel(self.kernel(name), 1, 1, 1, 1, 1, 1, 0, stream, parameters, 0)


def link(ptx: bytes, options: dict[Any, object]) -> bytes:
    """Compile PTX to a cubin with the given JIT options."""
    # The state object owns the option values, so it cannot become a plain number.
    status, state = cu.cuLinkCreate(len(options), list(options), list(options.values()))
    if status:
        raise failure("cuLinkCreate", status.name)
    try:
        kind = cu.CUjitInputType.CU_JIT_INPUT_PTX
        DRIVER.LinkAddData(state, kind, ptx + b"\0", len(ptx) + 1, b"probe", 0, [], [])
        return ctypes.string_at(*DRIVER.LinkComplete(state))
    finally:
        DRIVER.LinkDestroy(state)
