"""Advice about managed memory, and the attributes of a range. A few pages are enough."""

import ctypes
from mmap import PAGESIZE
from typing import Any

from cuda.bindings import driver as cu

from gpuspec.verify.cuda.api import DRIVER, Api, Number, accepts
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import Gpu

CPU = cu.CU_DEVICE_CPU
NOWHERE = cu.CU_DEVICE_INVALID
PLACES = cu.CUmemLocationType
HINTS = "READ_MOSTLY", "PREFERRED_LOCATION", "ACCESSED_BY"


def _pages(gpu: Gpu, count: int) -> range:
    gpu.require("CONCURRENT_MANAGED_ACCESS")
    start = gpu.managed_memory((count + 1) * PAGESIZE)
    start += -start % PAGESIZE
    return range(start, start + count * PAGESIZE, PAGESIZE)


def _advise(page: int, advice: str, location: Any) -> None:
    DRIVER.MemAdvise(page, PAGESIZE, getattr(cu.CUmem_advise, f"CU_MEM_ADVISE_{advice}"), location)


def _attribute(api: Api, page: int, attribute: int) -> int | None:
    extent = ctypes.c_uint64(page), ctypes.c_size_t(PAGESIZE)
    answer = api.query("MemRangeGetAttribute", ..., ctypes.c_size_t(4), attribute, *extent)
    return None if answer is None else ctypes.c_int(answer).value


@experiment("cuda.CUmem_advise CU_MEM_ADVISE_", "cudart.cudaMemoryAdvise cudaMemAdvise")
def advice(gpu: Gpu, api: Api, advices: Variants) -> None:
    """Give the advice for a page with no hint and for one with all, and see which hints remain."""
    [page] = _pages(gpu, 1)
    in_force = dict(zip(HINTS, (1, gpu.ordinal, gpu.ordinal), strict=True))

    def hints_after(number: int, start: str) -> set[str]:
        for hint in HINTS:
            _advise(page, f"{start}_{hint}", gpu.location())
        api.MemAdvise(page, PAGESIZE, Number(number), gpu.location(api))
        asked = {h: getattr(cu.CUmem_range_attribute, f"CU_MEM_RANGE_ATTRIBUTE_{h}") for h in HINTS}
        return {h for h in HINTS if _attribute(DRIVER, page, int(asked[h])) == in_force[h]}

    advices.behaved(
        lambda number: (hints_after(number, "UNSET"), hints_after(number, "SET")),
        {f"SET_{hint}": ({hint}, {*HINTS}) for hint in HINTS}
        | {f"UNSET_{hint}": (set(), {*HINTS} - {hint}) for hint in HINTS},
    )


@experiment(
    "cuda.CUmem_range_attribute CU_MEM_RANGE_ATTRIBUTE_",
    "cudart.cudaMemRangeAttribute cudaMemRangeAttribute",
)
def range_attributes(gpu: Gpu, api: Api, attributes: Variants) -> None:
    """Six pages, each treated in one way. An attribute picks out the pages that it is about."""
    pages, here = _pages(gpu, 6), gpu.location()
    host = DRIVER.location(PLACES.CU_MEM_LOCATION_TYPE_HOST, 0)
    # Only a NUMA node tells a location's id from the older attribute, which says "the CPU".
    node = DRIVER.location(PLACES.CU_MEM_LOCATION_TYPE_HOST_NUMA, 0)
    _advise(pages[0], "SET_READ_MOSTLY", here)
    _advise(pages[1], "SET_ACCESSED_BY", here)
    _advise(pages[2], "SET_PREFERRED_LOCATION", here)
    _advise(pages[3], "SET_PREFERRED_LOCATION", host)
    DRIVER.MemPrefetchAsync(pages[4], PAGESIZE, here, 0, 0)
    accepts(DRIVER.MemPrefetchAsync, pages[5], PAGESIZE, node, 0, 0)  # node 0 may be off limits
    DRIVER.CtxSynchronize()

    unset, untyped = [NOWHERE] * 2, [PLACES.CU_MEM_LOCATION_TYPE_INVALID] * 2
    attributes.behaved(
        lambda number: [_attribute(api, page, number) for page in pages],
        {
            "READ_MOSTLY": [1, 0, 0, 0, 0, 0],
            "ACCESSED_BY": [NOWHERE, here.id, *unset, *unset],
            "PREFERRED_LOCATION_TYPE": [*untyped, here.type, host.type, *untyped],
            "LAST_PREFETCH_LOCATION": [*unset, *unset, here.id, CPU],
            "LAST_PREFETCH_LOCATION_ID": [*unset, *unset, here.id, node.id],
            "LAST_PREFETCH_LOCATION_TYPE": [*untyped, *untyped, here.type, node.type],
        },
    )
