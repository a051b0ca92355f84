"""Limits and abilities of a device, measured by trying them."""

from collections.abc import Callable

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    ask,
    call,
    listed,
    optional,
    sizes,
    succeeds,
    uint,
    ulong,
    unchecked,
)
from gpuspec.verify.opencl.methods import (
    Promise,
    identify_device_facts,
    identify_facts,
    keys_beside,
)
from gpuspec.verify.opencl.probes.commands import native_kernel
from gpuspec.verify.opencl.probes.memory import need_core_bit
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Probe, Subject, Unsupported

INFO = cl.device_info
SVM = cl.svm_mem_flags


def largest_accepted(session: Session, attempt: Callable[[int], object], ceiling: int) -> int:
    """The limit of `attempt`, if it is one of the device's answers: one more is refused.

    Going down from the top makes for a single attempt that succeeds, and only that costs time.
    """
    answers = {session.number(key) for key in keys_beside(INFO.TYPE)}
    for number in sorted((n for n in answers if 0 < n <= ceiling), reverse=True):
        if succeeds(attempt, number):
            if succeeds(attempt, number + 1):
                break
            return number
    raise Unsupported("the driver does not enforce this limit")


def largest_group(session: Session) -> int:
    kernel = session.idle()
    return largest_accepted(session, lambda n: session.launch(kernel, items=(n,)), 1 << 14)


def most_dimensions(session: Session) -> bytes:
    kernel = session.idle()
    return uint(largest_accepted(session, lambda n: session.launch(kernel, items=(1,) * n), 8))


def size_for_each_dimension(session: Session) -> Promise:
    largest, count = largest_group(session), session.number(INFO.MAX_WORK_ITEM_DIMENSIONS)
    return lambda answer: len(answer) == len(sizes(0)) * count and answer.startswith(sizes(largest))


def alignment_in_bits(session: Session) -> bytes:
    parent = session.buffer(1 << 13)
    for origin in (1 << power for power in range(13)):
        if succeeds(session.sub_buffer, parent, origin, 1):
            if origin == 1:
                break
            return uint(8 * origin)
    raise Unsupported("the driver does not enforce this limit")


def pointer_bits(session: Session) -> bytes:
    result = session.buffer(4)
    session.launch(session.kernel("pointer_bits"), result)
    return session.read(result, 4)


def can_share(session: Session, flags: int) -> bool:
    session.need(INFO.SVM_CAPABILITIES, "shared virtual memory")
    if address := unchecked("clSVMAlloc", session.context, flags, 16, 0):
        unchecked("clSVMFree", session.context, address)
    return bool(address)


def kinds_of_sharing(session: Session) -> Promise:
    kind = cl.device_svm_capabilities
    needs = {
        kind.COARSE_GRAIN_BUFFER: 0,
        kind.FINE_GRAIN_BUFFER: SVM.SVM_FINE_GRAIN_BUFFER,
        kind.ATOMICS: SVM.SVM_FINE_GRAIN_BUFFER | SVM.SVM_ATOMICS,
    }
    bits = sum(bit for bit, flags in needs.items() if can_share(session, SVM.READ_WRITE | flags))
    return lambda answer: answer in (ulong(bits), ulong(bits | kind.FINE_GRAIN_SYSTEM))


def type_it_is_listed_under(session: Session) -> bytes:
    kinds = cl.device_type.CPU, cl.device_type.GPU, cl.device_type.ACCELERATOR
    return ulong(sum(kind for kind in kinds if is_listed(session, kind)))


def is_listed(session: Session, kind: int) -> bool:
    question = "clGetDeviceIDs", session.platform, kind
    return succeeds(listed, *question) and session.device in listed(*question)


def multiple_of_a_kernel(session: Session) -> bytes:
    key = cl.kernel_work_group_info.PREFERRED_WORK_GROUP_SIZE_MULTIPLE
    return ask("clGetKernelWorkGroupInfo", session.idle(), session.device, key)


def largest_buffer(session: Session) -> bytes:
    # PoCL leaves a buffer on the processor untouched until it is used, so it takes no memory.
    if not (session.is_pocl and session.number(INFO.TYPE) & cl.device_type.CPU):
        raise Unsupported("trying it might take up that much memory")

    def reserve(size: int) -> None:
        call("clReleaseMemObject", session.buffer(size))

    return ulong(largest_accepted(session, reserve, 1 << 44))


def kinds_of_queue(session: Session) -> bytes:
    kind = cl.command_queue_properties
    bits = kind.OUT_OF_ORDER_EXEC_MODE_ENABLE, kind.PROFILING_ENABLE
    return ulong(sum(bit for bit in bits if succeeds(session.new_queue, bit)))


MEASUREMENTS: dict[str, Callable[[Session], Promise]] = {
    "CL_DEVICE_TYPE": type_it_is_listed_under,
    "CL_DEVICE_MAX_WORK_GROUP_SIZE": lambda session: sizes(largest_group(session)),
    "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS": most_dimensions,
    "CL_DEVICE_MAX_WORK_ITEM_SIZES": size_for_each_dimension,
    "CL_DEVICE_MEM_BASE_ADDR_ALIGN": alignment_in_bits,
    "CL_DEVICE_MAX_MEM_ALLOC_SIZE": largest_buffer,
    "CL_DEVICE_QUEUE_PROPERTIES": kinds_of_queue,
    "CL_DEVICE_ADDRESS_BITS": pointer_bits,
    "CL_DEVICE_SVM_CAPABILITIES": kinds_of_sharing,
    "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE": multiple_of_a_kernel,
}


def register(name: str, measure: Callable[[Session], Promise]) -> None:
    def run(session: Session, info: Subject) -> None:
        try:
            with optional():
                promise = measure(session)
        except Unsupported as reason:
            return info.unsupported(name, str(reason))
        identify_device_facts(session, info, {name: promise})

    DEVICES.add(Probe(name, ("opencl.DeviceInfo",), run, (name,)))


for row in MEASUREMENTS.items():
    register(*row)


@DEVICES.probe("opencl.KernelWorkGroupInfo")
def work_group_limits(session: Session, info: Subject) -> None:
    promises = {
        "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE": sizes(
            session.number(INFO.PREFERRED_WORK_GROUP_SIZE_MULTIPLE) or -1
        ),
        "CL_KERNEL_WORK_GROUP_SIZE": sizes(largest_group(session)),
    }
    target = session.idle(), session.device
    identify_facts(info, "clGetKernelWorkGroupInfo", target, promises)


@DEVICES.probe("opencl.DeviceType", variants=["CL_DEVICE_TYPE_DEFAULT"])
def default_device(session: Session, kind: Subject) -> None:
    """The default is the one kind that lists a device which is not of that kind."""
    own = session.number(INFO.TYPE)

    def lists_a_stranger(bit: int) -> bool:
        need_core_bit(bit)
        return is_listed(session, bit) and not bit & own

    kind.behaved(lists_a_stranger, {"CL_DEVICE_TYPE_DEFAULT": True})


@DEVICES.probe("opencl.DeviceExecCapabilities")
def kinds_of_kernel(session: Session, kind: Subject) -> None:
    """Every device runs kernels, and running native ones is all that it can do besides."""
    bits = session.number(INFO.EXECUTION_CAPABILITIES)
    if beyond := bits & ~cl.device_exec_capabilities.KERNEL:
        with optional():
            native_kernel(session)
        kind.returned("CL_EXEC_NATIVE_KERNEL", beyond)
    else:
        session.launch(session.idle())
        kind.returned("CL_EXEC_KERNEL", bits)


@DEVICES.probe("opencl.SvmMemFlags")
def shared_memory_flags(session: Session, flags: Subject) -> None:
    """Atomics can be had only together with fine grain."""

    def accepted(bit: int) -> tuple[bool, ...]:
        need_core_bit(bit)
        companions = 0, SVM.SVM_FINE_GRAIN_BUFFER, SVM.SVM_ATOMICS
        return tuple(can_share(session, bit | companion) for companion in companions)

    promises = {
        "CL_MEM_SVM_FINE_GRAIN_BUFFER": (True, True, True),
        "CL_MEM_SVM_ATOMICS": (False, True, False),
    }
    flags.behaved(accepted, promises)
