"""Error codes, each provoked by the one mistake that it stands for.

The loader answers for a NULL first argument by itself, so no mistake here is of that kind
unless it goes straight to the driver.
"""

import ctypes
import re
from collections.abc import Callable

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    ask,
    call,
    create,
    enqueue,
    listed,
    sizes,
    sizes_in,
    status_of,
    uint,
    wait,
)
from gpuspec.verify.opencl.methods import register_errors
from gpuspec.verify.opencl.probes.images import supported_formats
from gpuspec.verify.opencl.probes.programs import BROKEN, PAIR, compiled, link
from gpuspec.verify.opencl.probes.sub_devices import need_partitions
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

INFO = cl.device_info
UNUSED_BIT = 1 << 14
ORIGIN, PIXEL = sizes(0, 0, 0), sizes(1, 1, 1)


@DEVICES.probe("opencl.ErrorCode", variants=["CL_SUCCESS"])
def success(session: Session, error: Subject) -> None:
    error.returned("CL_SUCCESS", status_of("clFinish", session.queue))


def absent_device_type(s: Session) -> None:
    for kind in (cl.device_type.ACCELERATOR, cl.device_type.GPU, cl.device_type.CPU):
        listed("clGetDeviceIDs", s.platform, kind)


def overlapping_copy(s: Session) -> None:
    buffer = s.buffer()
    wait(enqueue("clEnqueueCopyBuffer", s.queue, buffer, buffer, 0, 8, 16))


def copy_between_formats(s: Session) -> None:
    source, target = s.image(), s.image(channel=cl.channel_type.FLOAT)
    wait(enqueue("clEnqueueCopyImage", s.queue, source, target, ORIGIN, ORIGIN, PIXEL))


def unlisted_format(s: Session) -> None:
    order, channel = cl.channel_order, cl.channel_type
    legal = [(order.RGB, channel.UNORM_SHORT_555), (order.RA, channel.SNORM_INT16)]
    for form in legal:
        if form not in supported_formats(s):
            s.image(order=form[0], channel=form[1])


def misaligned_sub_buffer(s: Session) -> None:
    s.sub_buffer(s.buffer(), 1, 16)


def wait_for_failed_event(s: Session) -> None:
    event = s.user_event()
    call("clSetUserEventStatus", event, -1000)
    wait(event)


def link_undefined_function(s: Session) -> None:
    link(s, compiled(s, "int absent(void); kernel void k(global int *x) { *x = absent(); }"))


def argument_info_not_kept(s: Session) -> None:
    ask("clGetKernelArgInfo", s.kernel("first", s.program(PAIR, "")), 0, cl.kernel_arg_info.NAME)


def buffer_of_other_context(s: Session) -> None:
    s.read(create("clCreateBuffer", s.other_context, 0, 16, None), 16)


def queue_on_device(s: Session) -> None:
    s.need_version("2.0")
    if s.number(INFO.QUEUE_ON_DEVICE_MAX_SIZE):
        raise Unsupported("the device supports every kind of queue")
    if s.is_pocl and re.match(r"[0-6]\.", s.driver.version):
        raise Unsupported("PoCL before 7 ends the process on a queue that it does not offer")
    kind = cl.command_queue_properties
    bits = kind.ON_DEVICE | kind.OUT_OF_ORDER_EXEC_MODE_ENABLE
    properties = sizes(cl.queue_properties.PROPERTIES, bits, 0)
    create("clCreateCommandQueueWithProperties", s.context, s.device, properties)


def junk_binary(s: Session) -> None:
    junk = bytes(256)
    binaries = (ctypes.c_char_p * 1)(junk)
    arguments = 1, sizes(s.device), sizes(len(junk)), binaries, None
    s.build(create("clCreateProgramWithBinary", s.context, *arguments))


def retain_null(kind: str) -> Callable[[Session], None]:
    return lambda s: call(s.unguarded(f"clRetain{kind}"), 0)


def context_with(s: Session, properties: bytes) -> None:
    create(s.unguarded("clCreateContext"), properties, 1, sizes(s.device), None, None)


def null_platform(s: Session) -> None:
    s.need_tolerance("a null platform")
    context_with(s, sizes(cl.context_properties.PLATFORM, 0, 0))


def null_sampler(s: Session) -> None:
    s.need_images()
    retain_null("Sampler")(s)


def image_without_format(s: Session) -> None:
    s.need_images()
    create("clCreateImage2D", s.context, 0, None, 4, 4, 0, None)


def image_without_shape(s: Session) -> None:
    s.need_images()
    form = uint(cl.channel_order.RGBA, cl.channel_type.FLOAT)
    create("clCreateImage", s.context, 0, form, None, None)


def enqueue_idle(s: Session, offset: bytes | None, items: bytes | None) -> None:
    s.need_launches()
    wait(enqueue("clEnqueueNDRangeKernel", s.queue, s.idle(), 1, offset, items, None))


def group_too_deep(s: Session) -> None:
    limits = sizes_in(ask("clGetDeviceInfo", s.device, INFO.MAX_WORK_ITEM_SIZES))
    s.launch(s.idle(), items=(1, 1, limits[2] + 1))


def wait_for_missing_list(s: Session) -> None:
    call("clEnqueueCopyBuffer", s.queue, s.buffer(), s.buffer(), 0, 0, 4, 1, None, None)


def complete_twice(s: Session) -> None:
    with s.gate() as event:
        call("clSetUserEventStatus", event, cl.command_execution_status.COMPLETE)


def too_many_compute_units(s: Session) -> None:
    need_partitions(s)
    counts = sizes(
        cl.device_partition_property.BY_COUNTS, s.number(INFO.MAX_COMPUTE_UNITS), 1, 0, 0
    )
    listed("clCreateSubDevices", s.device, counts)


MISTAKES: dict[str, Callable[[Session], object]] = {
    "CL_DEVICE_NOT_FOUND": absent_device_type,
    "CL_PROFILING_INFO_NOT_AVAILABLE": lambda s: ask(
        "clGetEventProfilingInfo", wait(s.fill()), cl.profiling_info.END
    ),
    "CL_MEM_COPY_OVERLAP": overlapping_copy,
    "CL_IMAGE_FORMAT_MISMATCH": copy_between_formats,
    "CL_IMAGE_FORMAT_NOT_SUPPORTED": unlisted_format,
    "CL_BUILD_PROGRAM_FAILURE": lambda s: s.program(BROKEN),
    "CL_MISALIGNED_SUB_BUFFER_OFFSET": misaligned_sub_buffer,
    "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST": wait_for_failed_event,
    "CL_COMPILE_PROGRAM_FAILURE": lambda s: compiled(s, BROKEN),
    "CL_LINK_PROGRAM_FAILURE": link_undefined_function,
    "CL_KERNEL_ARG_INFO_NOT_AVAILABLE": argument_info_not_kept,
    "CL_INVALID_VALUE": lambda s: s.read(s.buffer(16), 32),
    "CL_INVALID_DEVICE_TYPE": lambda s: listed("clGetDeviceIDs", s.platform, UNUSED_BIT),
    "CL_INVALID_PLATFORM": null_platform,
    "CL_INVALID_DEVICE": lambda s: create("clCreateCommandQueue", s.context, 0, 0),
    "CL_INVALID_CONTEXT": buffer_of_other_context,
    "CL_INVALID_QUEUE_PROPERTIES": queue_on_device,
    "CL_INVALID_COMMAND_QUEUE": retain_null("CommandQueue"),
    "CL_INVALID_HOST_PTR": lambda s: s.buffer(16, cl.mem_flags.COPY_HOST_PTR),
    "CL_INVALID_MEM_OBJECT": lambda s: s.read(0, 16),
    "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR": image_without_format,
    "CL_INVALID_IMAGE_SIZE": lambda s: s.image(s.number(INFO.IMAGE2D_MAX_WIDTH) + 1, 1),
    "CL_INVALID_SAMPLER": null_sampler,
    "CL_INVALID_BINARY": junk_binary,
    "CL_INVALID_BUILD_OPTIONS": lambda s: s.program("kernel void k() {}", "-no-such-option"),
    "CL_INVALID_PROGRAM": retain_null("Program"),
    "CL_INVALID_PROGRAM_EXECUTABLE": lambda s: s.kernel("k", s.source_program("kernel void k(){}")),
    "CL_INVALID_KERNEL_NAME": lambda s: s.kernel("absent"),
    "CL_INVALID_KERNEL": retain_null("Kernel"),
    "CL_INVALID_ARG_INDEX": lambda s: call(
        "clSetKernelArg", s.kernel("pointer_bits"), 1, 4, uint(0)
    ),
    "CL_INVALID_ARG_VALUE": lambda s: call("clSetKernelArg", s.kernel("qualified"), 3, 1, None),
    "CL_INVALID_ARG_SIZE": lambda s: call(
        "clSetKernelArg", s.kernel("pointer_bits"), 0, 3, sizes(0)
    ),
    "CL_INVALID_KERNEL_ARGS": lambda s: s.launch(s.kernel("qualified")),
    "CL_INVALID_WORK_DIMENSION": lambda s: s.launch(
        s.idle(), items=(1,) * (s.number(INFO.MAX_WORK_ITEM_DIMENSIONS) + 1)
    ),
    "CL_INVALID_WORK_GROUP_SIZE": lambda s: s.launch(s.idle("shaped"), items=(1, 1, 1)),
    "CL_INVALID_WORK_ITEM_SIZE": group_too_deep,
    "CL_INVALID_GLOBAL_OFFSET": lambda s: enqueue_idle(s, sizes(-1), sizes(2)),
    "CL_INVALID_EVENT_WAIT_LIST": wait_for_missing_list,
    "CL_INVALID_EVENT": lambda s: call("clSetUserEventStatus", wait(s.fill()), 0),
    "CL_INVALID_OPERATION": complete_twice,
    "CL_INVALID_BUFFER_SIZE": lambda s: s.buffer(0),
    "CL_INVALID_GLOBAL_WORK_SIZE": lambda s: enqueue_idle(s, None, None),
    "CL_INVALID_PROPERTY": lambda s: context_with(s, sizes(UNUSED_BIT - 1, 1, 0)),
    "CL_INVALID_IMAGE_DESCRIPTOR": image_without_shape,
    "CL_INVALID_COMPILER_OPTIONS": lambda s: compiled(s, "kernel void k() {}", "-no-such-option"),
    "CL_INVALID_LINKER_OPTIONS": lambda s: link(s, compiled(s), "-no-such-option"),
    "CL_INVALID_DEVICE_PARTITION_COUNT": too_many_compute_units,
    "CL_INVALID_PIPE_SIZE": lambda s: s.pipe(0, 1),
}

register_errors(MISTAKES)
