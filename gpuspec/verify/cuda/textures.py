"""Texture objects: what backs them, how they sample, and the formats of their views."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from cuda.bindings import driver as cu
from cuda.bindings import runtime as rt

from gpuspec.verify.cuda import texels
from gpuspec.verify.cuda.api import DRIVER, Api, Number, filled
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import KIB, Gpu
from gpuspec.verify.cuda.sampling import (
    HEIGHT,
    UNSIGNED,
    WIDTH,
    array_resource,
    decodes,
    describe_array,
    describe_channels,
    fetch,
    make_array,
    make_texture,
    upload,
)
from gpuspec.verify.probe import Refused

FLOAT = cu.CUarray_format.CU_AD_FORMAT_FLOAT
BYTE, SCALED_BYTE = texels.plain("UINT", 1, 8), texels.plain("UNORM", 1, 8)


@experiment("cuda.CUresourcetype CU_RESOURCE_TYPE_", "cudart.cudaResourceType cudaResourceType")
def resource_types(gpu: Gpu, api: Api, types: Variants) -> None:
    """One API makes a texture over each kind of resource, and the other says which kind it is."""
    maker = gpu.other(api)

    def reported(resource: Any) -> int:
        return int(api.TexObjectGetResourceDesc(make_texture(gpu, maker, resource)).resType)

    def empty(for_driver: str, for_runtime: str) -> Any:
        if maker is DRIVER:
            return filled(cu.CUDA_RESOURCE_DESC(), resType=getattr(cu.CUresourcetype, for_driver))
        return filled(rt.cudaResourceDesc(), resType=getattr(rt.cudaResourceType, for_runtime))

    def mipmapped() -> int:
        resource = empty("CU_RESOURCE_TYPE_MIPMAPPED_ARRAY", "cudaResourceTypeMipmappedArray")
        levels = DRIVER.MipmappedArrayCreate(describe_array(FLOAT), 2)
        gpu.keep(levels, DRIVER.MipmappedArrayDestroy)
        setattr(resource.res.mipmap, maker.pick("hMipmappedArray", "mipmap"), levels)
        return reported(resource)

    floats = describe_channels(rt.cudaChannelFormatKind.cudaChannelFormatKindFloat, (32,))
    texel: dict[str, Any] = maker.pick({"format": FLOAT, "numChannels": 1}, {"desc": floats})

    def linear() -> int:
        resource = empty("CU_RESOURCE_TYPE_LINEAR", "cudaResourceTypeLinear")
        filled(resource.res.linear, devPtr=gpu.memory(KIB), sizeInBytes=KIB, **texel)
        return reported(resource)

    def pitched() -> int:
        resource = empty("CU_RESOURCE_TYPE_PITCH2D", "cudaResourceTypePitch2D")
        rows = filled(resource.res.pitch2D, devPtr=gpu.memory(HEIGHT * KIB), pitchInBytes=KIB)
        filled(rows, width=WIDTH, height=HEIGHT, **texel)
        return reported(resource)

    types.returned(
        {
            "ARRAY": lambda: reported(array_resource(maker, make_array(gpu, FLOAT))),
            "MIPMAPPED_ARRAY": mipmapped,
            "LINEAR": linear,
            "PITCH2D/Pitch2D": pitched,
        }
    )


def _holding(gpu: Gpu, api: Api, format: int, row: bytes) -> Any:
    array = make_array(gpu, format)
    upload(array, row)
    return array_resource(api, array)


def _first_float(gpu: Gpu, texture: int, x: float, y: float = 0.25) -> float:
    return float(np.frombuffer(fetch(gpu, texture, x, y), "f4")[0])


@experiment("cudart.cudaTextureReadMode cudaReadMode")
def read_modes(gpu: Gpu, api: Api, modes: Variants) -> None:
    resource = _holding(gpu, api, UNSIGNED[8], BYTE.sample)

    def trial(mode: int) -> bytes:
        texture = make_texture(gpu, api, resource, readMode=Number(mode))
        # Any unknown mode acts as normalized, but the texture then reports that mode's number.
        if api.TexObjectGetTextureDesc(texture).readMode != mode:
            raise Refused(f"read mode {mode} was replaced")
        return fetch(gpu, texture, 0.5)

    modes.behaved(trial, {"ELEMENT_TYPE": BYTE.matches, "NORMALIZED_FLOAT": SCALED_BYTE.matches})


@experiment(
    "cuda.CUaddress_mode CU_TR_ADDRESS_MODE_", "cudart.cudaTextureAddressMode cudaAddressMode"
)
def address_modes(gpu: Gpu, api: Api, modes: Variants) -> None:
    """Fetch the third texel left of a row that starts 1, 2, 3, and the third texel right of it."""
    resource = _holding(gpu, api, FLOAT, np.arange(1, 17, dtype="f4").tobytes())
    unit: dict[str, int] = api.pick(
        {"flags": cu.CU_TRSF_NORMALIZED_COORDINATES}, {"normalizedCoords": 1}
    )

    def trial(mode: int) -> tuple[float, ...]:
        texture = make_texture(gpu, api, resource, addressMode=[Number(mode)] * 3, **unit)
        return tuple(_first_float(gpu, texture, x / WIDTH, 0.1) for x in (2.5, -2.5, WIDTH + 2.5))

    modes.behaved(
        trial,
        {
            "WRAP": lambda seen: seen[0] == seen[2] == 3,
            "CLAMP": lambda seen: seen[:2] == (3, 1),
            "MIRROR": lambda seen: seen[:2] == (3, 3),
            "BORDER": (3, 0, 0),
        },
    )


@experiment("cuda.CUfilter_mode CU_TR_FILTER_MODE_", "cudart.cudaTextureFilterMode cudaFilterMode")
def filter_modes(gpu: Gpu, api: Api, modes: Variants) -> None:
    """Fetch a quarter of the way from a texel of 10 to one of 50."""
    resource = _holding(gpu, api, FLOAT, np.array([10, 50], "f4").tobytes())

    def trial(mode: int) -> float:
        texture = make_texture(gpu, api, resource, filterMode=Number(mode))
        return _first_float(gpu, texture, 0.75)

    modes.behaved(trial, {"POINT": 10, "LINEAR": 20})


@experiment("cuda.CUtexture_flags CU_TRSF_")
def texture_flags(gpu: Gpu, api: Api, flags: Variants) -> None:
    """Fetch at x = 1/8: the first texel, unless that means an eighth of the row."""
    row = bytearray(BYTE.sample * WIDTH)
    row[WIDTH // 8] = 255
    resource = _holding(gpu, api, UNSIGNED[8], bytes(row))

    def trial(bits: int) -> bytes:
        return fetch(gpu, make_texture(gpu, api, resource, flags=bits), 0.13, 0.1)

    full = replace(SCALED_BYTE, channels=(1.0,))
    curved = texels.srgb(SCALED_BYTE)
    flags.behaved(trial, {"NORMALIZED_COORDINATES": full.matches, "SRGB": curved.matches})


def _plain_views() -> dict[str, texels.Format]:
    words = {8: "Char", 16: "Short", 32: "Int"}
    views = {}
    for count in (1, 2, 4):
        for bits, word in words.items():
            views[f"UINT_{count}X{bits}/Unsigned{word}{count}"] = texels.plain("UINT", count, bits)
            views[f"SINT_{count}X{bits}/Signed{word}{count}"] = texels.plain("SINT", count, bits)
        views[f"FLOAT_{count}X16/Half{count}"] = texels.plain("FLOAT", count, 16)
        views[f"FLOAT_{count}X32/Float{count}"] = texels.plain("FLOAT", count, 32)
    return views


VIEWS = _plain_views() | {
    "UNSIGNED_BC1/UnsignedBlockCompressed1": texels.BC1,
    "UNSIGNED_BC2/UnsignedBlockCompressed2": texels.BC2,
    "UNSIGNED_BC3/UnsignedBlockCompressed3": texels.BC3,
    "UNSIGNED_BC4/UnsignedBlockCompressed4": texels.BC4_UNSIGNED,
    "SIGNED_BC4/SignedBlockCompressed4": texels.BC4_SIGNED,
    "UNSIGNED_BC5/UnsignedBlockCompressed5": texels.BC5_UNSIGNED,
    "SIGNED_BC5/SignedBlockCompressed5": texels.BC5_SIGNED,
    "UNSIGNED_BC6H/UnsignedBlockCompressed6H": texels.BC6H_UNSIGNED,
    "SIGNED_BC6H/SignedBlockCompressed6H": texels.BC6H_SIGNED,
    "UNSIGNED_BC7/UnsignedBlockCompressed7": texels.BC7,
}


@experiment(
    "cuda.CUresourceViewFormat CU_RES_VIEW_FORMAT_",
    "cudart.cudaResourceViewFormat cudaResViewFormat",
)
def view_formats(gpu: Gpu, api: Api, formats: Variants) -> None:
    """View arrays of plain integers through the number, and see which samples it decodes."""
    array_of = cache(lambda bits, size: make_array(gpu, UNSIGNED[bits], size * 8 // bits))
    as_stored: dict[str, int] = api.pick({"flags": cu.CU_TRSF_READ_AS_INTEGER}, {})

    def views_as(number: int, format: texels.Format) -> bool:
        view = api.pick(cu.CUDA_RESOURCE_VIEW_DESC, rt.cudaResourceViewDesc)()
        filled(view, format=Number(number), width=WIDTH * format.edge, height=HEIGHT * format.edge)
        # The runtime fetches integers as stored only if the array's own channels are narrow.
        array = array_of(format.widths[0] if format.edge == 1 else 32, format.size)
        settings = {} if format.fetched_as == "f4" else as_stored
        try:
            texture = make_texture(gpu, api, array_resource(api, array), view, **settings)
        except Refused:
            return False
        return decodes(gpu, array, texture, format, viewed=True)

    def trial(number: int) -> set[str]:
        return {key for key, format in VIEWS.items() if views_as(number, format)}

    formats.behaved(trial, {key: {key} for key in VIEWS})
