"""Images: their kinds and what they tell of themselves."""

import ctypes
from functools import cache

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    CallFailed,
    ask_number,
    call,
    optional,
    sizes,
    uint,
)
from gpuspec.verify.opencl.methods import identify_keys
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject

KIND = cl.mem_object_type
WIDTH, HEIGHT, DEPTH, LAYERS = 16, 3, 2, 5
TEXEL_BYTES = 4


@cache
def supported_formats(session: Session) -> list[tuple[int, int]]:
    """The driver's pairs of channel order and channel type for reading 2D images."""
    session.need_images()
    question = "clGetSupportedImageFormats", session.context, cl.mem_flags.READ_ONLY, KIND.IMAGE2D
    count = ctypes.c_uint32()
    call(*question, 0, None, ctypes.byref(count))
    numbers = (ctypes.c_uint32 * (2 * count.value))()
    call(*question, count, numbers, None)
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@DEVICES.probe("opencl.MemObjectType")
def image_kinds(session: Session, kind: Subject) -> None:
    """Given every extent at once, each kind of image takes up only those that it has."""
    session.need_images()
    buffer = session.buffer(4096)
    extents = WIDTH, HEIGHT, DEPTH, LAYERS
    keys = cl.image_info.HEIGHT, cl.image_info.DEPTH, cl.image_info.ARRAY_SIZE

    def shape(number: int) -> tuple[int, ...]:
        try:
            image, needs_buffer = session.image(*extents, kind=number), False
        except CallFailed:
            image, needs_buffer = session.image(*extents, kind=number, buffer=buffer), True
        return *(ask_number("clGetImageInfo", image, key) for key in keys), needs_buffer

    promises = {
        "CL_MEM_OBJECT_IMAGE1D": (0, 0, 0, False),
        "CL_MEM_OBJECT_IMAGE1D_ARRAY": (0, 0, LAYERS, False),
        "CL_MEM_OBJECT_IMAGE1D_BUFFER": (0, 0, 0, True),
        "CL_MEM_OBJECT_IMAGE2D": (HEIGHT, 0, 0, False),
        "CL_MEM_OBJECT_IMAGE2D_ARRAY": (HEIGHT, 0, LAYERS, False),
        "CL_MEM_OBJECT_IMAGE3D": (HEIGHT, DEPTH, 0, False),
    }
    kind.behaved(shape, promises)


@DEVICES.probe("opencl.ImageInfo")
def image_info(session: Session, info: Subject) -> None:
    with optional():
        volume = session.image(WIDTH, HEIGHT, DEPTH, kind=KIND.IMAGE3D)
        stack = session.image(WIDTH, HEIGHT, 0, LAYERS, kind=KIND.IMAGE2D_ARRAY)
    row = WIDTH * TEXEL_BYTES
    form = uint(cl.channel_order.RGBA, cl.channel_type.UNORM_INT8)
    identify_keys(
        info,
        "clGetImageInfo",
        [(volume,), (stack,)],
        {
            "CL_IMAGE_FORMAT": (form, form),
            "CL_IMAGE_ELEMENT_SIZE": (sizes(TEXEL_BYTES),) * 2,
            "CL_IMAGE_ROW_PITCH": (sizes(row),) * 2,
            "CL_IMAGE_SLICE_PITCH": (sizes(row * HEIGHT),) * 2,
            "CL_IMAGE_WIDTH": (sizes(WIDTH),) * 2,
            "CL_IMAGE_HEIGHT": (sizes(HEIGHT),) * 2,
            "CL_IMAGE_DEPTH": lambda answers: answers[0] == sizes(DEPTH),
            "CL_IMAGE_ARRAY_SIZE": lambda answers: answers[1] == sizes(LAYERS),
        },
    )


@DEVICES.probe("opencl.ImageInfo", variants=["CL_IMAGE_BUFFER"])
def image_over_buffer(session: Session, info: Subject) -> None:
    buffer = session.buffer()
    with optional():
        view = session.image(WIDTH, 0, kind=KIND.IMAGE1D_BUFFER, buffer=buffer)
    identify_keys(info, "clGetImageInfo", [(view,)], {"CL_IMAGE_BUFFER": (sizes(buffer),)})
