"""Makes arrays and texture objects, and fetches from them."""

import ctypes
from typing import Any

from cuda.bindings import driver as cu
from cuda.bindings import runtime as rt

from gpuspec.verify.cuda.api import DRIVER, Api, Number, filled
from gpuspec.verify.cuda.gpu import Gpu
from gpuspec.verify.cuda.texels import Format
from gpuspec.verify.probe import Refused

WIDTH, HEIGHT = 64, 4
UNSIGNED = {
    8: cu.CUarray_format.CU_AD_FORMAT_UNSIGNED_INT8,
    16: cu.CUarray_format.CU_AD_FORMAT_UNSIGNED_INT16,
    32: cu.CUarray_format.CU_AD_FORMAT_UNSIGNED_INT32,
}


def describe_array(
    format: int, channels: int = 1, shape: tuple[int, int, int] = (WIDTH, HEIGHT, 0), flags: int = 0
) -> Any:
    width, height, depth = shape
    descriptor = filled(cu.CUDA_ARRAY3D_DESCRIPTOR(), Width=width, Height=height, Depth=depth)
    return filled(descriptor, Format=Number(format), NumChannels=channels, Flags=flags)


def describe_channels(kind: int, widths: tuple[int, ...]) -> Any:
    fields = dict(zip("xyzw", widths, strict=False))
    return filled(rt.cudaChannelFormatDesc(), f=Number(kind), **fields)


def make_array(gpu: Gpu, format: int, channels: int = 1) -> int:
    return gpu.keep(DRIVER.Array3DCreate(describe_array(format, channels)), DRIVER.ArrayDestroy)


def upload(array: int, row: bytes) -> None:
    """Write the start of the first row. Even with one-byte texels, a row holds WIDTH bytes."""
    source = ctypes.create_string_buffer(row, WIDTH)
    copy = filled(
        cu.CUDA_MEMCPY2D(),
        srcMemoryType=cu.CUmemorytype.CU_MEMORYTYPE_HOST,
        srcHost=ctypes.addressof(source),
        srcPitch=WIDTH,
        dstMemoryType=cu.CUmemorytype.CU_MEMORYTYPE_ARRAY,
        dstArray=array,
        WidthInBytes=WIDTH,
        Height=1,
    )
    DRIVER.Memcpy2D(copy)


def array_resource(api: Api, array: int) -> Any:
    if api is DRIVER:
        resource = filled(cu.CUDA_RESOURCE_DESC(), resType=cu.CUresourcetype.CU_RESOURCE_TYPE_ARRAY)
        resource.res.array.hArray = array
    else:
        resource = filled(rt.cudaResourceDesc(), resType=rt.cudaResourceType.cudaResourceTypeArray)
        resource.res.array.array = array
    return resource


def make_texture(gpu: Gpu, api: Api, resource: Any, view: Any = None, **settings: object) -> int:
    descriptor = filled(api.pick(cu.CUDA_TEXTURE_DESC, rt.cudaTextureDesc)(), **settings)
    return gpu.keep(api.TexObjectCreate(resource, descriptor, view), DRIVER.TexObjectDestroy)


def fetch(gpu: Gpu, texture: int, x: float, y: float = 0.25) -> bytes:
    """The four channels at a point. Even a blend at the default `y` reads the first row alone."""
    where = ctypes.c_float(x), ctypes.c_float(y)
    gpu.launch("fetch", ctypes.c_uint64(texture), *where, ctypes.c_uint64(gpu.mailbox))
    DRIVER.CtxSynchronize()
    return ctypes.string_at(gpu.mailbox, 16)


def decodes(gpu: Gpu, array: int, texture: int, format: Format, viewed: bool = False) -> bool:
    """Whether the texture reads the format's sample as that format would."""
    try:
        # The sample comes second, where a texel of another size would not find it.
        upload(array, bytes(format.size) + format.sample)
        if format.blended:
            return format.matches(fetch(gpu, _blending(gpu, texture, viewed), 2.0))
        return format.matches(fetch(gpu, texture, format.edge + 0.5))
    except Refused:
        return False


def _blending(gpu: Gpu, texture: int, viewed: bool) -> int:
    """The same texture with linear filtering, which for integers only the driver API allows."""
    resource = DRIVER.TexObjectGetResourceDesc(texture)
    view = DRIVER.TexObjectGetResourceViewDesc(texture) if viewed else None
    linear = cu.CUfilter_mode.CU_TR_FILTER_MODE_LINEAR
    return make_texture(gpu, DRIVER, resource, view, filterMode=linear)
