"""Samplers, told apart by what a kernel reads from a row of four known texels."""

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import Handle, create, optional, sizes, uint, ulong
from gpuspec.verify.opencl.methods import identify_keys
from gpuspec.verify.opencl.probes.texels import fetch
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject

ADDRESS, FILTER, KEY = cl.addressing_mode, cl.filter_mode, cl.sampler_properties
ROW = A, B, C, D = 40, 80, 160, 240
BORDER = 0

# In normalized coordinates: the middles of the second texel before the row and after it,
# and a quarter of a texel short of the middle of B.
OUTSIDE = -0.375, 1.375
BETWEEN = 0.3125
BLEND = 0.25 * A + 0.75 * B


def reds(session: Session, sampler: Handle, *places: float) -> list[float]:
    image = session.image(len(ROW), 1, data=bytes(red for red in ROW for _ in "RGBA"))
    return [round(255 * fetch(session, image, sampler, x)[0]) for x in places]


def sampler_with(session: Session, properties: bytes) -> Handle:
    session.need_version("2.0")
    session.need_images()
    return create("clCreateSamplerWithProperties", session.context, properties)


@DEVICES.probe("opencl.AddressingMode")
def addressing_modes(session: Session, mode: Subject) -> None:
    mode.behaved(
        lambda number: reds(session, session.sampler(addressing=number), *OUTSIDE),
        {
            "CL_ADDRESS_CLAMP_TO_EDGE": [A, D],
            "CL_ADDRESS_CLAMP": [BORDER, BORDER],
            "CL_ADDRESS_REPEAT": [C, B],
            "CL_ADDRESS_MIRRORED_REPEAT": [B, C],
        },
        avoid=[ADDRESS.NONE],  # under which reading outside the image is undefined
    )


@DEVICES.probe("opencl.FilterMode")
def filter_modes(session: Session, mode: Subject) -> None:
    mode.behaved(
        lambda number: reds(session, session.sampler(filtering=number), BETWEEN),
        {"CL_FILTER_NEAREST": [B], "CL_FILTER_LINEAR": [BLEND]},
    )


@DEVICES.probe("opencl.SamplerProperties")
def sampler_property_keys(session: Session, keys: Subject) -> None:
    """Left alone, a sampler is normalized, clamps to the border and takes the nearest texel."""
    session.need_tolerance("a key with the value of another")

    def expect(name: str, value: int, place: float, red: float) -> None:
        keys.behaved(
            lambda key: reds(session, sampler_with(session, ulong(key, value, 0)), place),
            {name: [red]},
        )

    expect("CL_SAMPLER_NORMALIZED_COORDS", False, 3.5, D)
    expect("CL_SAMPLER_ADDRESSING_MODE", ADDRESS.REPEAT, OUTSIDE[0], C)
    expect("CL_SAMPLER_FILTER_MODE", FILTER.LINEAR, BETWEEN, BLEND)


@DEVICES.probe("opencl.SamplerInfo")
def sampler_info(session: Session, info: Subject) -> None:
    properties = ulong(KEY.ADDRESSING_MODE, ADDRESS.REPEAT, KEY.FILTER_MODE, FILTER.LINEAR, 0)
    with optional():
        plain = session.sampler(False, ADDRESS.CLAMP, FILTER.NEAREST)
        if session.speaks("3.0"):
            other = sampler_with(session, properties)
        else:
            other = session.sampler(True, ADDRESS.REPEAT, FILTER.LINEAR)
    promises = {
        "CL_SAMPLER_CONTEXT": (sizes(session.context),) * 2,
        "CL_SAMPLER_NORMALIZED_COORDS": (uint(False), uint(True)),
        "CL_SAMPLER_ADDRESSING_MODE": (uint(ADDRESS.CLAMP), uint(ADDRESS.REPEAT)),
        "CL_SAMPLER_FILTER_MODE": (uint(FILTER.NEAREST), uint(FILTER.LINEAR)),
        "CL_SAMPLER_PROPERTIES": (b"", properties),
    }
    identify_keys(info, "clGetSamplerInfo", [(plain,), (other,)], promises)
