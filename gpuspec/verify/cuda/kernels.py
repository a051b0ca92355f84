"""Kernels: their attributes, the compiler's targets, and finding the driver's own functions."""

import re
from functools import partial

from cuda.bindings import driver as cu

from gpuspec.verify.cuda.api import DRIVER, Api, Number
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import KIB, Gpu, link

FUNCTION_ATTRIBUTES = "cuda.CUfunction_attribute CU_FUNC_ATTRIBUTE_"
EMPTY_KERNEL = b".version 6.0 .target sm_50 .address_size 64 .visible .entry idle() { ret; }"


def _fresh_kernel(gpu: Gpu, name: str) -> int:
    """A copy of a kernel, whose attributes can change without touching the shared one."""
    library = DRIVER.LibraryLoadData(gpu.cubin, [], [], 0, [], [], 0)
    return int(DRIVER.LibraryGetKernel(gpu.keep(library, DRIVER.LibraryUnload), name.encode()))


@experiment(FUNCTION_ATTRIBUTES)
def function_facts(gpu: Gpu, api: Api, attributes: Variants) -> None:
    """Ask about the kernel `distinctive` of kernels.ptx."""
    function = gpu.kernel("distinctive")

    def trial(attribute: int) -> int:
        return int(api.FuncGetAttribute(Number(attribute), function))

    attributes.behaved(
        trial,
        {
            "MAX_THREADS_PER_BLOCK": 96,
            "SHARED_SIZE_BYTES": 1232,
            "CONST_SIZE_BYTES": 344,
            "LOCAL_SIZE_BYTES": 200,
        },
    )
    facts = gpu.runtime.FuncGetAttributes(_fresh_kernel(gpu, "distinctive"))
    attributes.behaved(
        trial,
        {
            "NUM_REGS": facts.numRegs,
            "PTX_VERSION": facts.ptxVersion,
            "BINARY_VERSION": facts.binaryVersion,
        },
    )


# The field of cudaFuncAttributes in which each setting shows.
SETTINGS = {
    "MAX_DYNAMIC_SHARED_SIZE_BYTES/MaxDynamicSharedMemorySize": "maxDynamicSharedSizeBytes",
    "PREFERRED_SHARED_MEMORY_CARVEOUT": "preferredShmemCarveout",
    "REQUIRED_CLUSTER_WIDTH": "requiredClusterWidth",
    "REQUIRED_CLUSTER_HEIGHT": "requiredClusterHeight",
    "REQUIRED_CLUSTER_DEPTH": "requiredClusterDepth",
    "NON_PORTABLE_CLUSTER_SIZE_ALLOWED": "nonPortableClusterSizeAllowed",
    "CLUSTER_SCHEDULING_POLICY_PREFERENCE": "clusterSchedulingPolicyPreference",
}


@experiment(FUNCTION_ATTRIBUTES, "cudart.cudaFuncAttribute cudaFuncAttribute")
def function_settings(gpu: Gpu, api: Api, attributes: Variants) -> None:
    """Set the attribute to 1, and see which named field of the kernel's description becomes 1."""

    def trial(attribute: int) -> set[str]:
        kernel = _fresh_kernel(gpu, "idle")
        if api is DRIVER:
            api.KernelSetAttribute(Number(attribute), 1, kernel, gpu.ordinal)
        else:
            api.FuncSetAttribute(kernel, Number(attribute), 1)
        facts = gpu.runtime.FuncGetAttributes(kernel)
        return {field for field in SETTINGS.values() if getattr(facts, field) == 1}

    attributes.behaved(trial, {key: {field} for key, field in SETTINGS.items()})


@experiment("cuda.CUjit_target CU_TARGET_COMPUTE_")
def jit_targets(gpu: Gpu, api: Api, targets: Variants) -> None:
    """The compiler's log names the architecture that it compiled for."""
    option = cu.CUjit_option

    def trial(target: int) -> list[str]:
        log = bytearray(4 * KIB)
        options = {
            option.CU_JIT_TARGET: Number(target),
            option.CU_JIT_LOG_VERBOSE: 1,
            option.CU_JIT_INFO_LOG_BUFFER: log,
            option.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: len(log),
        }
        link(EMPTY_KERNEL, options)
        return re.findall(r"'idle' for 'sm_(\w+)'", log.decode())

    # The driver takes a second number for 5.0 and 5.2, and from 9.0 on logs the same for a
    # target and for its A and F forms.
    names = ["60", "61", "70", "72", "75", "80", "86", "87", "89"]
    targets.behaved(trial, {name: [name] for name in names})


@experiment(
    "cuda.CUdriverProcAddressQueryResult CU_GET_PROC_ADDRESS_",
    "cudart.cudaDriverEntryPointQueryResult cudaDriverEntryPoint",
)
def entry_points(gpu: Gpu, api: Api, results: Variants) -> None:
    def look_up(symbol: bytes, version: int) -> int:
        return int(api.GetProcAddress(symbol, version, 0)[1])

    results.returned(
        {
            "SUCCESS": partial(look_up, b"cuStreamGetId", 12000),
            "SYMBOL_NOT_FOUND": partial(look_up, b"cuNoSuchFunction", 12000),
            # The runtime's header has this spelling.
            "VERSION_NOT_SUFFICIENT/VersionNotSufficent": partial(look_up, b"cuStreamGetId", 11030),
        }
    )
