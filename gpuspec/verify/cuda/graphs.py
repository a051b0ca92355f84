"""Graphs: node types, instantiation, updates and debug output."""

import ctypes
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cuda.bindings import driver as cu
from cuda.bindings import runtime as rt

from gpuspec.verify.cuda.api import DRIVER, Api, Number, accepts, filled
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import KIB, Gpu
from gpuspec.verify.probe import Unsupported

# For host nodes, which are never launched.
CALLBACK = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: None)


def _added(gpu: Gpu, add: Callable[..., object], *arguments: object) -> int:
    graph = gpu.graph()
    add(graph, [], 0, *arguments)
    return graph


def _kernel(gpu: Gpu) -> int:
    gpu.kernel("idle")  # loaded before the capture
    return gpu.captured(lambda stream: gpu.launch("idle", stream=stream))


def _copy(gpu: Gpu) -> int:
    ends = gpu.memory(), gpu.memory()
    return gpu.captured(lambda stream: DRIVER.MemcpyDtoDAsync(*ends, KIB, stream))


def _fill(gpu: Gpu, rows: int = 2) -> int:
    memory = gpu.memory(rows * KIB)
    return gpu.captured(lambda stream: DRIVER.MemsetD2D8Async(memory, KIB, 7, 64, rows, stream))


def _host(gpu: Gpu) -> int:
    address = ctypes.cast(CALLBACK, ctypes.c_void_p).value
    return _added(gpu, DRIVER.GraphAddHostNode, filled(cu.CUDA_HOST_NODE_PARAMS(), fn=address))


def _allocation(gpu: Gpu) -> tuple[int, int]:
    """A graph that allocates, and the address that it gives."""
    gpu.require("MEMORY_POOLS_SUPPORTED")
    graph = gpu.captured(lambda stream: DRIVER.MemAllocAsync(KIB, stream))
    return graph, int(DRIVER.GraphMemAllocNodeGetParams(gpu.nodes(graph)[0]).dptr)


def _write(gpu: Gpu) -> int:
    memory = gpu.memory()
    return gpu.captured(lambda stream: DRIVER.StreamWriteValue32(stream, memory, 7, 0))


# Each makes a graph of one node, through a call that takes no node type.
ONE_NODE: dict[str, Callable[[Gpu], int]] = {
    "KERNEL": _kernel,
    "MEMCPY": _copy,
    "MEMSET": _fill,
    "HOST": _host,
    "GRAPH": lambda gpu: _added(gpu, DRIVER.GraphAddChildGraphNode, gpu.graph()),
    "EMPTY": lambda gpu: _added(gpu, DRIVER.GraphAddEmptyNode),
    "WAIT_EVENT": lambda gpu: _added(gpu, DRIVER.GraphAddEventWaitNode, gpu.event()),
    "EVENT_RECORD": lambda gpu: _added(gpu, DRIVER.GraphAddEventRecordNode, gpu.event()),
    "MEM_ALLOC": lambda gpu: _allocation(gpu)[0],
    "MEM_FREE": lambda gpu: _added(gpu, DRIVER.GraphAddMemFreeNode, _allocation(gpu)[1]),
    "BATCH_MEM_OP/": _write,
}


@experiment(
    "cuda.CUgraphNodeType CU_GRAPH_NODE_TYPE_", "cudart.cudaGraphNodeType cudaGraphNodeType"
)
def node_types(gpu: Gpu, api: Api, types: Variants) -> None:
    def type_in(make: Callable[[Gpu], int]) -> int:
        return int(api.GraphNodeGetType(gpu.nodes(make(gpu))[0]))

    types.returned({key: partial(type_in, make) for key, make in ONE_NODE.items()})


def _verdict(verdict: int, vague: int, failed: bool, should_fail: bool) -> int:
    """Drivers differ in which graphs they refuse, and in whether they say why."""
    if failed != should_fail or verdict == vague:
        raise Unsupported("this driver treats the graph in another way")
    return verdict


@experiment(
    "cuda.CUgraphExecUpdateResult CU_GRAPH_EXEC_UPDATE_",
    "cudart.cudaGraphExecUpdateResult cudaGraphExecUpdate",
)
def update_results(gpu: Gpu, api: Api, results: Variants) -> None:
    """Update a graph that fills two rows. The binding hides the result of a failed update."""
    vague = cu.CUgraphExecUpdateResult.CU_GRAPH_EXEC_UPDATE_ERROR

    def update_to(graph: int, should_fail: bool = True) -> int:
        handles = map(ctypes.c_void_p, (gpu.executable(_fill(gpu)), graph))
        info = (ctypes.c_int * 16)(vague)
        status = api.c_function("GraphExecUpdate")(*handles, info)
        return _verdict(info[0], vague, bool(status), should_fail)

    def with_second_node() -> int:
        graph = _fill(gpu)
        DRIVER.GraphAddEmptyNode(graph, [], 0)
        return graph

    results.returned(
        {
            "SUCCESS": lambda: update_to(_fill(gpu), should_fail=False),
            "ERROR_TOPOLOGY_CHANGED": lambda: update_to(with_second_node()),
            "ERROR_NODE_TYPE_CHANGED": lambda: update_to(_host(gpu)),
            "ERROR_PARAMETERS_CHANGED": lambda: update_to(_fill(gpu, rows=3)),
        }
    )


@experiment(
    "cuda.CUgraphInstantiateResult CUDA_GRAPH_INSTANTIATE_",
    "cudart.cudaGraphInstantiateResult cudaGraphInstantiate",
)
def instantiate_results(gpu: Gpu, api: Api, results: Variants) -> None:
    vague = cu.CUgraphInstantiateResult.CUDA_GRAPH_INSTANTIATE_ERROR

    def instantiate(graph: int, should_fail: bool = True) -> int:
        request = api.pick(cu.CUDA_GRAPH_INSTANTIATE_PARAMS, rt.cudaGraphInstantiateParams)()
        request.result_out = Number(vague)
        failed = not accepts(
            lambda: gpu.keep(
                api.GraphInstantiateWithParams(graph, request), DRIVER.GraphExecDestroy
            )
        )
        return _verdict(int(request.result_out), vague, failed, should_fail)

    def with_unused_handle() -> int:
        if DRIVER.DriverGetVersion() < 12080:
            raise Unsupported("it needs a CUDA 12.8 driver")
        graph = _fill(gpu)
        DRIVER.GraphConditionalHandleCreate(graph, gpu.context, 0, 0)
        return instantiate(graph)

    results.returned(
        {
            "SUCCESS": lambda: instantiate(_fill(gpu), should_fail=False),
            "CONDITIONAL_HANDLE_UNUSED": with_unused_handle,
        }
    )


@experiment(
    "cuda.CUgraphInstantiate_flags CUDA_GRAPH_INSTANTIATE_FLAG_",
    "cudart.cudaGraphInstantiateFlags cudaGraphInstantiateFlag",
)
def instantiate_flags(gpu: Gpu, api: Api, flags: Variants) -> None:
    def refuses_host_work(bits: int) -> bool:
        gpu.executable(_kernel(gpu), api, bits)
        return not accepts(gpu.executable, _host(gpu), api, bits)

    def relaunches_without_a_free(bits: int) -> bool:
        graph, address = _allocation(gpu)
        executable = gpu.executable(graph, api, bits)
        DRIVER.GraphLaunch(executable, 0)
        again = accepts(DRIVER.GraphLaunch, executable, 0)
        DRIVER.CtxSynchronize()
        DRIVER.MemFree(address)
        return again

    flags.behaved(refuses_host_work, {"DEVICE_LAUNCH": True})
    flags.behaved(relaunches_without_a_free, {"AUTO_FREE_ON_LAUNCH": True})


@experiment(
    "cuda.CUgraphDebugDot_flags CU_GRAPH_DEBUG_DOT_FLAGS_",
    "cudart.cudaGraphDebugDotFlags cudaGraphDebugDotFlags",
)
def debug_output(gpu: Gpu, api: Api, flags: Variants) -> None:
    """A flag for one type of node changes how graphs of that type print, and no others."""
    gpu.require("MEMORY_POOLS_SUPPORTED")
    graphs = {key: make(gpu) for key, make in ONE_NODE.items()}
    path = Path(gpu.cleanup.enter_context(TemporaryDirectory()), "graph.dot")

    def printed(bits: int) -> dict[str, str]:
        texts = {}
        for key, graph in graphs.items():
            api.GraphDebugDotPrint(graph, bytes(path), bits)
            texts[key] = path.read_text()
        return texts

    brief = printed(0)

    def trial(bits: int) -> dict[str, str]:
        return {key: text for key, text in printed(bits).items() if text != brief[key]}

    def changes(*keys: str) -> Callable[[dict[str, str]], bool]:
        return lambda changed: changed.keys() == {*keys}

    # What a kernel node's label can gain: its launch sizes, attributes, handles and position.
    marks = "<", "cooperative", "handle", "topoId"

    def adds(mark: str) -> Callable[[dict[str, str]], bool]:
        return lambda changed: [m for m in marks if m in changed.get("KERNEL", "")] == [mark]

    flags.behaved(
        trial,
        {
            "KERNEL_NODE_PARAMS": adds("<"),
            "KERNEL_NODE_ATTRIBUTES": adds("cooperative"),
            "HANDLES": adds("handle"),
            "EXTRA_TOPO_INFO/": adds("topoId"),
            "VERBOSE": lambda changed: all(m in changed.get("KERNEL", "") for m in marks[:3]),
            "MEMCPY_NODE_PARAMS": changes("MEMCPY"),
            "MEMSET_NODE_PARAMS": changes("MEMSET"),
            "HOST_NODE_PARAMS": changes("HOST"),
            "EVENT_NODE_PARAMS": changes("WAIT_EVENT", "EVENT_RECORD"),
            "MEM_ALLOC_NODE_PARAMS/": changes("MEM_ALLOC"),
            "MEM_FREE_NODE_PARAMS/": changes("MEM_FREE"),
            "BATCH_MEM_OP_NODE_PARAMS/": changes("BATCH_MEM_OP/"),
        },
    )
