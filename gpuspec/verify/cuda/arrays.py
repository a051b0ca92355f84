"""CUDA arrays: their texel formats, their planes and their flags."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from cuda.bindings import driver as cu
from cuda.bindings import runtime as rt

from gpuspec.verify.cuda import texels
from gpuspec.verify.cuda.api import DRIVER, Api, accepts, filled
from gpuspec.verify.cuda.devices import Variants, experiment
from gpuspec.verify.cuda.gpu import Gpu
from gpuspec.verify.cuda.sampling import (
    HEIGHT,
    UNSIGNED,
    WIDTH,
    array_resource,
    decodes,
    describe_array,
    describe_channels,
    make_array,
    make_texture,
)
from gpuspec.verify.cuda.texels import Format, plain, srgb
from gpuspec.verify.probe import Refused


@dataclass(frozen=True)
class Meaning:
    """The samples that an array of some format decodes, and those of its lookalikes."""

    decodes: tuple[Format, ...]
    unlike: tuple[Format, ...] = ()


def _elements(kind: str, bits: int) -> Meaning:
    """A type of element, which leaves the number of channels open."""
    return Meaning((plain(kind, 1, bits), plain(kind, 2, bits)))


def _normalized(kind: str, count: int, bits: int) -> Meaning:
    """A format that fixes the number of channels, unlike integers that are read as normalized."""
    return Meaning((plain(kind, count, bits),), (plain(kind, 1 if count > 1 else 2, bits),))


def _colours(driver_name: str, runtime_name: str, linear: Format) -> dict[str, Meaning]:
    return {
        f"{driver_name}/{runtime_name}": Meaning((linear,)),
        f"{driver_name}_SRGB/{runtime_name}SRGB": Meaning((srgb(linear),), (linear,)),
    }


FORMATS = {
    **{f"UNSIGNED_INT{bits}/": _elements("UINT", bits) for bits in (8, 16, 32)},
    **{f"SIGNED_INT{bits}/": _elements("SINT", bits) for bits in (8, 16, 32)},
    "HALF/": _elements("FLOAT", 16),
    "FLOAT/Float": _elements("FLOAT", 32),
    "/Unsigned": _elements("UINT", 16),
    "/Signed": _elements("SINT", 16),
    **{
        f"{kind}_INT{bits}X{count}/{word}Normalized{bits}X{count}": _normalized(kind, count, bits)
        for kind, word in (("UNORM", "Unsigned"), ("SNORM", "Signed"))
        for bits in (8, 16)
        for count in (1, 2, 4)
    },
    "UNORM_INT_101010_2/UnsignedNormalized1010102": Meaning((texels.UNORM_1010102,)),
    **_colours("BC1_UNORM", "UnsignedBlockCompressed1", texels.BC1),
    **_colours("BC2_UNORM", "UnsignedBlockCompressed2", texels.BC2),
    **_colours("BC3_UNORM", "UnsignedBlockCompressed3", texels.BC3),
    **_colours("BC7_UNORM", "UnsignedBlockCompressed7", texels.BC7),
    "BC4_UNORM/UnsignedBlockCompressed4": Meaning((texels.BC4_UNSIGNED,)),
    "BC4_SNORM/SignedBlockCompressed4": Meaning((texels.BC4_SIGNED,)),
    "BC5_UNORM/UnsignedBlockCompressed5": Meaning((texels.BC5_UNSIGNED,)),
    "BC5_SNORM/SignedBlockCompressed5": Meaning((texels.BC5_SIGNED,)),
    "BC6H_UF16/UnsignedBlockCompressed6H": Meaning((texels.BC6H_UNSIGNED,)),
    "BC6H_SF16/SignedBlockCompressed6H": Meaning((texels.BC6H_SIGNED,)),
}


def _allocate(gpu: Gpu, api: Api, number: int, widths: tuple[int, ...]) -> int:
    if api is DRIVER:
        array = make_array(gpu, number, len(widths))
        # The driver ignores a format's high bits, but the runtime cannot describe such an array.
        gpu.runtime.GetChannelDesc(array)
        return array
    array = api.MallocArray(describe_channels(number, widths), WIDTH, HEIGHT, 0)
    return gpu.keep(array, DRIVER.ArrayDestroy)


@experiment(
    "cuda.CUarray_format CU_AD_FORMAT_", "cudart.cudaChannelFormatKind cudaChannelFormatKind"
)
def array_formats(gpu: Gpu, api: Api, formats: Variants) -> None:
    """Make arrays of the number with each set of channels, and see which samples they decode."""

    def trial(number: int) -> set[str]:
        @cache
        def textured(widths: tuple[int, ...], flags: int) -> tuple[int, int] | None:
            try:
                array = _allocate(gpu, api, number, widths)
                if accepts(DRIVER.ArrayGetPlane, array, 1):
                    return None  # video formats are sampled plane by plane
                return array, make_texture(gpu, DRIVER, array_resource(DRIVER, array), flags=flags)
            except Refused:
                return None

        def holds(format: Format) -> bool:
            floats = format.fetched_as == "f4"
            for flags in (0, cu.CU_TRSF_SRGB) if floats else (cu.CU_TRSF_READ_AS_INTEGER,):
                # Some formats make a texture only with the sRGB flag.
                if made := textured(format.widths, flags):
                    return decodes(gpu, *made, format)
            return False

        return {
            key
            for key, meaning in FORMATS.items()
            if all(map(holds, meaning.decodes)) and not any(map(holds, meaning.unlike))
        }

    formats.behaved(trial, {key: partial(_among, key) for key in FORMATS})


def _among(key: str, keys: set[str]) -> bool:
    return key in keys


@experiment("cuda.CUarray3D_flags CUDA_ARRAY3D_", "cudart.cudaArrayFlags cudaArray")
def array_flags(gpu: Gpu, api: Api, flags: Variants) -> None:
    """Each flag changes which shapes are valid, or what can be done with the array."""

    def make(bits: int, *shape: int) -> int:
        width, height, depth = shape
        if api is DRIVER:
            array = api.Array3DCreate(describe_array(UNSIGNED[8], 1, (width, height, depth), bits))
        else:
            unsigned = rt.cudaChannelFormatKind.cudaChannelFormatKindUnsigned
            extent = filled(rt.cudaExtent(), width=width, height=height, depth=depth)
            array = api.Malloc3DArray(describe_channels(unsigned, (8,)), extent, bits)
        return gpu.keep(array, DRIVER.ArrayDestroy)

    def allows(bits: int, use: Callable[[int], object]) -> bool:
        return accepts(lambda: use(make(bits, 256, 256, 0)))

    def trial(bits: int) -> set[str]:
        abilities = {
            "LAYERED": accepts(make, bits, 8, 0, 3),
            "CUBEMAP": accepts(make, bits, 8, 8, 6) and not accepts(make, bits, 8, 4, 6),
            "SPARSE": allows(bits, DRIVER.ArrayGetSparseProperties),
            "DEFERRED_MAPPING": allows(
                bits, lambda array: DRIVER.ArrayGetMemoryRequirements(array, gpu.ordinal)
            ),
        }
        return {key for key, able in abilities.items() if able}

    keys = "LAYERED", "CUBEMAP", "SPARSE", "DEFERRED_MAPPING"
    flags.behaved(trial, {key: partial(_among, key) for key in keys})
