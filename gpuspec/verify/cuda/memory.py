"""Memory: its types, copies between them, pointer attributes, access rights and pools."""

import ctypes
from collections.abc import Callable
from itertools import product

from cuda.bindings import driver as cu

from gpuspec.verify.cuda.api import DRIVER, Api, Number, filled
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import KIB, MIB, Gpu
from gpuspec.verify.cuda.sampling import UNSIGNED, describe_array
from gpuspec.verify.probe import Refused

HOST = cu.CUmemorytype.CU_MEMORYTYPE_HOST
DEVICE = cu.CUmemorytype.CU_MEMORYTYPE_DEVICE
UNIFIED = cu.CUmemorytype.CU_MEMORYTYPE_UNIFIED
PINNED = cu.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
POINTER_ATTRIBUTES = "cuda.CUpointer_attribute CU_POINTER_ATTRIBUTE_"
POOL_ATTRIBUTES = "cuda.CUmemPool_attribute CU_MEMPOOL_ATTR_", "cudart.cudaMemPoolAttr cudaMemPool"


@experiment("cuda.CUmemorytype CU_MEMORYTYPE_")
def memory_types(gpu: Gpu, api: Api, types: Variants) -> None:
    def type_of(pointer: int) -> int:
        attribute = cu.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE
        return int(api.PointerGetAttribute(attribute, pointer))

    def target_of_copy_to_array() -> int:
        array = api.Array3DCreate(describe_array(UNSIGNED[8], shape=(16, 0, 0)))
        gpu.keep(array, api.ArrayDestroy)
        source = gpu.pinned_memory()
        graph = gpu.captured(lambda stream: api.MemcpyHtoAAsync(array, 0, source, 16, stream))
        return int(api.GraphMemcpyNodeGetParams(gpu.nodes(graph)[0]).dstMemoryType)

    types.returned(
        {
            "HOST": lambda: type_of(gpu.pinned_memory()),
            "DEVICE": lambda: type_of(gpu.memory()),
            "ARRAY": target_of_copy_to_array,
        }
    )


@experiment("cudart.cudaMemoryType cudaMemoryType")
def pointer_types(gpu: Gpu, api: Api, types: Variants) -> None:
    def type_of(allocate: Callable[[], int]) -> Callable[[], int]:
        return lambda: int(api.PointerGetAttributes(allocate()).type)

    ordinary = ctypes.create_string_buffer(KIB)
    types.returned(
        {
            "UNREGISTERED": type_of(lambda: ctypes.addressof(ordinary)),
            "HOST": type_of(gpu.pinned_memory),
            "DEVICE": type_of(gpu.memory),
            "MANAGED": type_of(gpu.managed_memory),
        }
    )


@experiment("cudart.cudaMemcpyKind cudaMemcpy")
def copy_kinds(gpu: Gpu, api: Api, kinds: Variants) -> None:
    """Which directions the driver is told rightly. The copies are graph nodes, and never run."""
    memory = {HOST: gpu.pinned_memory(), DEVICE: gpu.memory()}
    directions = set(product(memory, memory))

    def understood(kind: int, source: int, target: int) -> bool:
        ends = memory[target] + 64, memory[source]
        try:
            node = api.GraphAddMemcpyNode1D(gpu.graph(), [], 0, *ends, 16, Number(kind))
        except Refused:
            return False
        copy = DRIVER.GraphMemcpyNodeGetParams(node)
        return (copy.srcMemoryType, copy.dstMemoryType) in {(source, target), (UNIFIED, UNIFIED)}

    kinds.behaved(
        lambda kind: {ends for ends in directions if understood(kind, *ends)},
        {
            "HOST_TO_HOST": {(HOST, HOST)},
            "HOST_TO_DEVICE": {(HOST, DEVICE)},
            "DEVICE_TO_HOST": {(DEVICE, HOST)},
            "DEVICE_TO_DEVICE": {(DEVICE, DEVICE)},
            "DEFAULT": directions,
        },
    )


def _asking(*pointers: int) -> Callable[[int], tuple[int | None, ...]]:
    return lambda attribute: tuple(
        DRIVER.query("PointerGetAttribute", ..., attribute, ctypes.c_uint64(pointer))
        for pointer in pointers
    )


@experiment(POINTER_ATTRIBUTES)
def pointer_attributes(gpu: Gpu, api: Api, attributes: Variants) -> None:
    """Ask about the insides of device memory and of pinned host memory."""
    device, host = gpu.memory(3 * KIB), gpu.pinned_memory(5 * KIB)
    attributes.behaved(
        _asking(device + 40, host + 24),
        {
            "CONTEXT": (gpu.context, gpu.context),
            "MEMORY_TYPE": (DEVICE, HOST),
            "DEVICE_POINTER": lambda seen: seen[0] == device + 40,
            "HOST_POINTER": lambda seen: seen[0] != device + 40 and seen[1] == host + 24,
            "RANGE_SIZE": (3 * KIB, 5 * KIB),
        },
    )
    # Small neighbours share a block and a mapping, but each is a buffer of its own.
    twins = gpu.memory(), gpu.memory()
    attributes.behaved(
        _asking(twins[0], twins[0] + 8, twins[1]),
        {
            "RANGE_START_ADDR": (twins[0], *twins),
            "BUFFER_ID": lambda seen: seen[0] == seen[1] != seen[2] and seen[0] != twins[0],
        },
    )
    attributes.behaved(_asking(device, host, gpu.managed_memory()), {"IS_MANAGED": (0, 0, 1)})


def _mapping(gpu: Gpu) -> tuple[int, int]:
    """The start and size of a mapping, as yet with no access, inside a larger reservation."""
    gpu.require("VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED")
    properties = filled(cu.CUmemAllocationProp(), type=PINNED, location=gpu.location())
    smallest = cu.CUmemAllocationGranularity_flags.CU_MEM_ALLOC_GRANULARITY_MINIMUM
    size = DRIVER.MemGetAllocationGranularity(properties, smallest)
    reservation = DRIVER.MemAddressReserve(3 * size, 0, 0, 0)
    gpu.keep(reservation, lambda start: DRIVER.MemAddressFree(start, 3 * size))
    backing = gpu.keep(DRIVER.MemCreate(size, properties, 0), DRIVER.MemRelease)
    DRIVER.MemMap(reservation + size, size, 0, backing, 0)
    return gpu.keep(reservation + size, lambda start: DRIVER.MemUnmap(start, size)), size


def _read_only_mapping(gpu: Gpu) -> tuple[int, int]:
    start, size = _mapping(gpu)
    read = cu.CUmemAccess_flags.CU_MEM_ACCESS_FLAGS_PROT_READ
    access = filled(cu.CUmemAccessDesc(), location=gpu.location(), flags=read)
    DRIVER.MemSetAccess(start, size, [access], 1)
    return start, size


@experiment(POINTER_ATTRIBUTES)
def mapping_attributes(gpu: Gpu, api: Api, attributes: Variants) -> None:
    start, size = _read_only_mapping(gpu)
    rights = cu.CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS
    attributes.behaved(
        _asking(start + 40, gpu.memory()),
        {
            "MAPPING_BASE_ADDR": lambda seen: seen[0] == start,
            "MAPPING_SIZE": lambda seen: seen[0] == size,
            "ACCESS_FLAGS": (
                rights.CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ,
                rights.CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE,
            ),
        },
    )


@experiment("cuda.CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS CU_POINTER_ATTRIBUTE_ACCESS_FLAG_")
def pointer_access(gpu: Gpu, api: Api, rights: Variants) -> None:
    def rights_to(pointer: int) -> int:
        attribute = cu.CUpointer_attribute.CU_POINTER_ATTRIBUTE_ACCESS_FLAGS
        return int(api.PointerGetAttribute(attribute, pointer))

    rights.returned(
        {
            "READ": lambda: rights_to(_read_only_mapping(gpu)[0]),
            "READWRITE": lambda: rights_to(gpu.memory()),
        }
    )


def _pool(gpu: Gpu) -> int:
    gpu.require("MEMORY_POOLS_SUPPORTED")
    properties = filled(cu.CUmemPoolProps(), allocType=PINNED, location=gpu.location())
    return gpu.keep(DRIVER.MemPoolCreate(properties), DRIVER.MemPoolDestroy)


def _from_pool(gpu: Gpu, pool: int, size: int) -> int:
    return gpu.keep(DRIVER.MemAllocFromPoolAsync(size, pool, 0), DRIVER.MemFree)


def _borrow(pool: int, size: int) -> None:
    """Allocate and free. A pool then gives back what exceeds its release threshold."""
    DRIVER.MemFreeAsync(DRIVER.MemAllocFromPoolAsync(size, pool, 0), 0)
    DRIVER.CtxSynchronize()


@experiment(
    "cuda.CUmemAccess_flags CU_MEM_ACCESS_FLAGS_PROT_",
    "cudart.cudaMemAccessFlags cudaMemAccessFlagsProt",
)
def memory_access(gpu: Gpu, api: Api, rights: Variants) -> None:
    """A new mapping is closed to its device, and a new pool is open to it."""
    rights.returned(
        {
            "NONE/": lambda: api.MemGetAccess(gpu.location(), _mapping(gpu)[0]),
            "READWRITE/ReadWrite": lambda: api.MemPoolGetAccess(_pool(gpu), gpu.location(api)),
        }
    )


@experiment(POINTER_ATTRIBUTES)
def pool_of_pointer(gpu: Gpu, api: Api, attributes: Variants) -> None:
    pool = _pool(gpu)
    attributes.behaved(_asking(_from_pool(gpu, pool, KIB)), {"MEMPOOL_HANDLE": (pool,)})


@experiment(*POOL_ATTRIBUTES)
def pool_usage(gpu: Gpu, api: Api, attributes: Variants) -> None:
    """A pool that holds 3 MiB, and once held 69. It reserves whole pages, so a little more."""
    pool = _pool(gpu)
    _from_pool(gpu, pool, 3 * MIB)
    _borrow(pool, 66 * MIB)
    DRIVER.MemPoolTrimTo(pool, 0)
    attributes.behaved(
        lambda number: api.query("MemPoolGetAttribute", ctypes.c_void_p(pool), number, ...) or 0,
        {
            "USED_MEM_CURRENT/AttrUsedMemCurrent": 3 * MIB,
            "USED_MEM_HIGH/AttrUsedMemHigh": 69 * MIB,
            "RESERVED_MEM_CURRENT/AttrReservedMemCurrent": lambda size: 3 < size / MIB < 69,
            "RESERVED_MEM_HIGH/AttrReservedMemHigh": lambda size: 69 < size / MIB < 256,
        },
    )


@experiment(*POOL_ATTRIBUTES)
def pool_threshold(gpu: Gpu, api: Api, attributes: Variants) -> None:
    def keeps_freed_memory(attribute: int) -> bool:
        pool, plenty = _pool(gpu), (ctypes.c_uint64 * 8)(1 << 40)
        if api.c_function("MemPoolSetAttribute")(ctypes.c_void_p(pool), attribute, plenty):
            return False
        _borrow(pool, KIB)
        reserved = cu.CUmemPool_attribute.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT
        return bool(DRIVER.MemPoolGetAttribute(pool, reserved))

    attributes.behaved(keeps_freed_memory, {"RELEASE_THRESHOLD/AttrReleaseThreshold": True})
