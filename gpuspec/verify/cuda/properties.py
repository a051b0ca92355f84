"""Device attributes and context limits, each pinned down by another source."""

from typing import Any

from gpuspec.verify.cuda.api import Api, Number
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import MIB, Gpu

# The field of cudaDeviceProp, with its index, that each attribute must equal. Yes-or-no attributes
# are left out, as are sizes that several attributes share on every GPU: they could prove nothing.
FIELDS = {
    "MAX_BLOCK_DIM_Z": "maxThreadsDim 2",
    "MAX_SHARED_MEMORY_PER_BLOCK": "sharedMemPerBlock",
    "MULTIPROCESSOR_COUNT/MultiProcessorCount": "multiProcessorCount",
    "PCI_BUS_ID": "pciBusID",
    "PCI_DEVICE_ID": "pciDeviceID",
    "PCI_DOMAIN_ID": "pciDomainID",
    "GLOBAL_MEMORY_BUS_WIDTH": "memoryBusWidth",
    "L2_CACHE_SIZE": "l2CacheSize",
    "MAX_THREADS_PER_MULTIPROCESSOR/MaxThreadsPerMultiProcessor": "maxThreadsPerMultiProcessor",
    "ASYNC_ENGINE_COUNT": "asyncEngineCount",
    "MAXIMUM_TEXTURE2D_LINEAR_HEIGHT/MaxTexture2DLinearHeight": "maxTexture2DLinear 1",
    "MAXIMUM_TEXTURE2D_LINEAR_PITCH/MaxTexture2DLinearPitch": "maxTexture2DLinear 2",
    "COMPUTE_CAPABILITY_MAJOR": "major",
    "COMPUTE_CAPABILITY_MINOR": "minor",
    "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR": "sharedMemPerMultiprocessor",
    "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN": "sharedMemPerBlockOptin",
    "MAX_BLOCKS_PER_MULTIPROCESSOR": "maxBlocksPerMultiProcessor",
    "MAX_PERSISTING_L2_CACHE_SIZE": "persistingL2CacheMaxSize",
    "MAX_ACCESS_POLICY_WINDOW_SIZE": "accessPolicyMaxWindowSize",
    "GPU_DIRECT_RDMA_WRITES_ORDERING/GPUDirectRDMAWritesOrdering": "gpuDirectRDMAWritesOrdering",
    "GPU_PCI_DEVICE_ID": "gpuPciDeviceID",
    "GPU_PCI_SUBSYSTEM_ID": "gpuPciSubsystemID",
}


@experiment("cuda.CUdevice_attribute CU_DEVICE_ATTRIBUTE_", "cudart.cudaDeviceAttr cudaDevAttr")
def device_attributes(gpu: Gpu, api: Api, attributes: Variants) -> None:
    properties = gpu.runtime.GetDeviceProperties(gpu.ordinal)
    promises = {}
    for key, place in FIELDS.items():
        field, _, index = place.partition(" ")
        value: Any = getattr(properties, field, 0)  # older bindings lack some
        # Zero is also what a field holds that the driver is too old to fill.
        if value := value[int(index)] if index else value:
            promises[key] = value
    attributes.behaved(
        lambda number: api.DeviceGetAttribute(Number(number), gpu.ordinal) % (1 << 32),
        promises,
        also=range(256),
    )


# Each is below its default, so that setting it takes no memory.
LIMITS = {
    "STACK_SIZE": 768,
    "PRINTF_FIFO_SIZE": MIB // 2 + 4096,
    "MALLOC_HEAP_SIZE": 6 * MIB,
    "DEV_RUNTIME_PENDING_LAUNCH_COUNT": 1536,
}


@experiment("cuda.CUlimit CU_LIMIT_", "cudart.cudaLimit cudaLimit")
def limits(gpu: Gpu, api: Api, limits: Variants) -> None:
    """One API sets limits of this process's own context, and the other is asked for them."""
    setter = gpu.other(api)
    for key, size in LIMITS.items():
        name = setter.pick(f"CU_LIMIT_{key}", "cudaLimit" + key.title().replace("_", ""))
        limit = getattr(getattr(setter.module, setter.pick("CUlimit", "cudaLimit")), name)
        gpu.cleanup.callback(setter.CtxSetLimit, limit, setter.CtxGetLimit(limit))
        setter.CtxSetLimit(limit, size)
    limits.behaved(lambda number: api.CtxGetLimit(Number(number)), LIMITS)
