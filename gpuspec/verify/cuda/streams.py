"""Streams, events and stream capture. Capture shows their ordering with no race against a clock."""

from concurrent.futures import ThreadPoolExecutor

from cuda.bindings import driver as cu

from gpuspec.verify.cuda.api import DRIVER, Api, Number, accepts
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import KIB, Gpu

NODE = cu.CUgraphNodeType


@experiment(
    "cuda.CUstreamCaptureStatus CU_STREAM_CAPTURE_STATUS_",
    "cudart.cudaStreamCaptureStatus cudaStreamCaptureStatus",
)
def capture_states(gpu: Gpu, api: Api, states: Variants) -> None:
    stream = gpu.stream()

    def during_capture(spoilt: bool) -> int:
        with gpu.capturing(stream):
            if spoilt:
                accepts(DRIVER.StreamSynchronize, stream)  # which a capture does not survive
            return int(api.StreamIsCapturing(stream))

    states.returned(
        {
            "NONE": lambda: api.StreamIsCapturing(stream),
            "ACTIVE": lambda: during_capture(spoilt=False),
            "INVALIDATED": lambda: during_capture(spoilt=True),
        }
    )


@experiment(
    "cuda.CUstreamCaptureMode CU_STREAM_CAPTURE_MODE_",
    "cudart.cudaStreamCaptureMode cudaStreamCaptureMode",
)
def capture_modes(gpu: Gpu, api: Api, modes: Variants) -> None:
    """During a capture, may this thread allocate, and may another?"""
    stream = gpu.stream()

    def allocates() -> bool:
        DRIVER.CtxSetCurrent(gpu.context)
        return accepts(gpu.memory, KIB)

    def trial(mode: int) -> tuple[bool, bool]:
        with gpu.capturing(stream, api, Number(mode)):
            here = allocates()
        with gpu.capturing(stream, api, Number(mode)), ThreadPoolExecutor(1) as elsewhere:
            return here, elsewhere.submit(allocates).result()

    promises = {"GLOBAL": (False, False), "THREAD_LOCAL": (False, True), "RELAXED": (True, True)}
    modes.behaved(trial, promises)


@experiment("cuda.CUstream_flags CU_STREAM_", "cudart.cudaStreamFlags cudaStream")
def stream_flags(gpu: Gpu, api: Api, flags: Variants) -> None:
    """The legacy stream waits for blocking streams, so it is unusable while one is captured."""

    def leaves_legacy_stream_free(bits: int) -> bool:
        with gpu.capturing(gpu.stream(api, bits)):
            return accepts(DRIVER.StreamIsCapturing, cu.CU_STREAM_LEGACY)

    flags.behaved(leaves_legacy_stream_free, {"DEFAULT": False, "NON_BLOCKING": True})


@experiment("cuda.CUevent_flags CU_EVENT_", "cudart.cudaEventFlags cudaEvent")
def event_flags(gpu: Gpu, api: Api, flags: Variants) -> None:
    def tells_time(bits: int) -> bool:
        event = gpu.event(api, bits)
        DRIVER.EventRecord(event, 0)
        DRIVER.EventSynchronize(event)
        return accepts(api.EventElapsedTime, event, event)

    def can_be_shared(bits: int) -> bool:
        untimed = cu.CUevent_flags.CU_EVENT_DISABLE_TIMING  # which sharing requires
        return accepts(DRIVER.IpcGetEventHandle, gpu.event(api, bits | untimed))

    flags.behaved(tells_time, {"DISABLE_TIMING": False})
    flags.behaved(can_be_shared, {"INTERPROCESS": True})


def _node_types(gpu: Gpu, graph: int) -> list[int]:
    return [DRIVER.GraphNodeGetType(node) for node in gpu.nodes(graph)]


@experiment(
    "cuda.CUevent_record_flags CU_EVENT_RECORD_", "cudart.cudaEventRecordFlags cudaEventRecord"
)
def event_record_flags(gpu: Gpu, api: Api, flags: Variants) -> None:
    """Only an external record becomes a node of the captured graph."""

    def trial(bits: int) -> list[int]:
        event = gpu.event()
        return _node_types(gpu, gpu.captured(lambda s: api.EventRecordWithFlags(event, s, bits)))

    flags.behaved(trial, {"DEFAULT": [], "EXTERNAL": [NODE.CU_GRAPH_NODE_TYPE_EVENT_RECORD]})


@experiment("cuda.CUevent_wait_flags CU_EVENT_WAIT_", "cudart.cudaEventWaitFlags cudaEventWait")
def event_wait_flags(gpu: Gpu, api: Api, flags: Variants) -> None:
    """Only an external wait becomes a node of the captured graph."""

    def trial(bits: int) -> list[int]:
        event = gpu.event()
        return _node_types(gpu, gpu.captured(lambda s: api.StreamWaitEvent(s, event, bits)))

    flags.behaved(trial, {"DEFAULT": [], "EXTERNAL": [NODE.CU_GRAPH_NODE_TYPE_WAIT_EVENT]})


@experiment(
    "cuda.CUstreamUpdateCaptureDependencies_flags CU_STREAM_",
    "cudart.cudaStreamUpdateCaptureDependenciesFlags cudaStream",
)
def capture_dependencies(gpu: Gpu, api: Api, flags: Variants) -> None:
    """A capture that depends on one node is given another. Does it then depend on two, or one?"""
    stream, memory = gpu.stream(), gpu.memory()

    def trial(bits: int) -> int:
        with gpu.capturing(stream) as graph:
            DRIVER.MemsetD8Async(memory, 0, KIB, stream)
            node = cu.CUgraphNode(DRIVER.GraphAddEmptyNode(graph, [], 0))
            api.StreamUpdateCaptureDependencies(stream, [node], None, 1, bits)
            return int(DRIVER.StreamGetCaptureInfo(stream)[-1])

    flags.behaved(trial, {"ADD_CAPTURE_DEPENDENCIES": 2, "SET_CAPTURE_DEPENDENCIES": 1})
