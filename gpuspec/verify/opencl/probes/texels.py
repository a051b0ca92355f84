"""Image formats, told apart by what a kernel reads from known bytes."""

import math
import struct
from collections.abc import Callable, Sequence

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import Handle
from gpuspec.verify.opencl.probes.images import supported_formats
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Refused, Subject

Texel = tuple[float, ...]

# Reading with the wrong function is undefined, so the kernel asks which one the image needs.
FETCH = """
kernel void fetch(read_only image2d_t image, sampler_t how, global float4 *texel) {
  float2 place = (float2)(texel->x, 0.5f);
  switch (get_image_channel_data_type(image)) {
    case CLK_SIGNED_INT8: case CLK_SIGNED_INT16: case CLK_SIGNED_INT32:
      *texel = convert_float4(read_imagei(image, how, place)); break;
    case CLK_UNSIGNED_INT8: case CLK_UNSIGNED_INT16: case CLK_UNSIGNED_INT32:
      *texel = convert_float4(read_imageui(image, how, place)); break;
    default:
      *texel = read_imagef(image, how, place);
  }
}
"""

# The first channel of these bytes is a different number under every channel type.
STORED = bytes.fromhex("a3c135bd") + bytes(range(12))


def fetch(session: Session, image: Handle, sampler: Handle, x: float = 0.5) -> Texel:
    texel = session.buffer(16, cl.mem_flags.COPY_HOST_PTR, struct.pack("4f", x, 0, 0, 0))
    session.launch(session.kernel("fetch", session.program(FETCH, "")), image, sampler, texel)
    return struct.unpack("4f", session.read(texel, 16))


def about(*expected: float, tolerance: float = 1e-5) -> Callable[[Sequence[float]], bool]:
    """A test that the first numbers of an outcome are those expected."""
    return lambda seen: all(
        math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance)
        for a, b in zip(seen, expected, strict=False)
    )


def stored_as(code: str) -> float:
    return float(struct.unpack_from(code, STORED)[0])


def field(code: str, shift: int, width: int) -> float:
    """A normalized field of a packed pixel."""
    largest = (1 << width) - 1
    return (int(stored_as(code)) >> shift & largest) / largest


RED_UNDER_TYPE = {
    "CL_SNORM_INT8": stored_as("b") / 127,
    "CL_SNORM_INT16": stored_as("h") / 32767,
    "CL_UNORM_INT8": stored_as("B") / 255,
    "CL_UNORM_INT16": stored_as("H") / 65535,
    "CL_UNORM_SHORT_565": field("H", 11, 5),
    "CL_UNORM_SHORT_555": field("H", 10, 5),
    "CL_UNORM_INT_101010": field("I", 20, 10),
    "CL_UNORM_INT_101010_2": field("I", 22, 10),
    "CL_SIGNED_INT8": stored_as("b"),
    "CL_SIGNED_INT16": stored_as("h"),
    "CL_SIGNED_INT32": stored_as("i"),
    "CL_UNSIGNED_INT8": stored_as("B"),
    "CL_UNSIGNED_INT16": stored_as("H"),
    "CL_UNSIGNED_INT32": stored_as("I"),
    "CL_HALF_FLOAT": stored_as("e"),
    "CL_FLOAT": stored_as("f"),
}


def texel_under(order: str) -> Callable[[Sequence[float]], bool]:
    """An order's name lists the channels as they are stored; a leading s means sRGB."""
    first = STORED[0] / 255
    if order == "INTENSITY":
        return about(first, first, first, first)
    if order == "LUMINANCE":
        return about(first, first, first, 1)
    channels = {"R": 0.0, "G": 0.0, "B": 0.0, "A": 1.0}
    for letter, byte in zip(order.removeprefix("s"), STORED, strict=False):
        is_encoded = order.startswith("s") and letter != "A"
        channels[letter] = ((byte / 255 + 0.055) / 1.055) ** 2.4 if is_encoded else byte / 255
    return about(*channels.values(), tolerance=0.005)


ORDERS = "R A RG RA RGB RGBA BGRA ARGB ABGR INTENSITY LUMINANCE sRGB sRGBA sBGRA"


def fetch_stored(session: Session, order: int, channel: int) -> Texel:
    image = session.image(1, 1, order=order, channel=channel, data=STORED)
    return fetch(session, image, session.sampler(normalized=False))


@DEVICES.probe("opencl.ChannelType")
def channel_types(session: Session, channel: Subject) -> None:
    formats = supported_formats(session)
    red_first = cl.channel_order.RGBA, cl.channel_order.RGB, cl.channel_order.R

    def read(number: int) -> Texel:
        for order in red_first:
            if (order, number) in formats:
                return fetch_stored(session, order, number)
        raise Refused

    promises = {name: about(red) for name, red in RED_UNDER_TYPE.items()}
    channel.behaved(read, promises, also=(number for _, number in formats))


@DEVICES.probe("opencl.ChannelOrder")
def channel_orders(session: Session, order: Subject) -> None:
    bytes_as_fractions = cl.channel_type.UNORM_INT8
    orders = [o for o, channel in supported_formats(session) if channel == bytes_as_fractions]

    def read(number: int) -> Texel:
        if number not in orders:
            raise Refused
        return fetch_stored(session, number, bytes_as_fractions)

    order.behaved(read, {f"CL_{name}": texel_under(name) for name in ORDERS.split()}, also=orders)
