"""Kernels and their arguments."""

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import (
    CallFailed,
    Handle,
    ask_number,
    call,
    optional,
    sizes,
    text_in,
    uint,
    ulong,
)
from gpuspec.verify.opencl.methods import Answers, identify_keys
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

ARGUMENT = cl.kernel_arg_info
GROUP = cl.kernel_work_group_info


def argument(kernel: Handle, index: int, key: int) -> int:
    with optional():
        return ask_number("clGetKernelArgInfo", kernel, index, key)


def modern_kernel(session: Session, parameters: str, body: str = "") -> Handle:
    """A kernel that needs OpenCL C 2.0 or later."""
    source = f"kernel void modern({parameters}) {{ {body} }}"
    for standard in ("CL3.0", "CL2.0"):
        try:
            program = session.program(source, f"-cl-kernel-arg-info -cl-std={standard}")
        except CallFailed:
            continue
        return session.kernel("modern", program)
    raise Unsupported(f"the compiler rejects `{source}`")


@DEVICES.probe("opencl.KernelArgAccessQualifier")
def access_qualifiers(session: Session, access: Subject) -> None:
    def state(name: str, kernel: Handle, index: int, declared: str) -> None:
        access.returned(name, argument(kernel, index, ARGUMENT.ACCESS_QUALIFIER), declared)

    state("CL_KERNEL_ARG_ACCESS_NONE", session.kernel("qualified"), 0, "global float *")
    session.need_images()
    images = session.kernel("images")
    state("CL_KERNEL_ARG_ACCESS_READ_ONLY", images, 0, "read_only image2d_t")
    state("CL_KERNEL_ARG_ACCESS_WRITE_ONLY", images, 1, "write_only image2d_t")
    both = modern_kernel(session, "read_write image2d_t image")
    state("CL_KERNEL_ARG_ACCESS_READ_WRITE", both, 0, "read_write image2d_t")


@DEVICES.probe("opencl.KernelArgAddressQualifier")
def address_qualifiers(session: Session, address: Subject) -> None:
    kernel = session.kernel("qualified")
    for index, space in enumerate(("GLOBAL", "LOCAL", "CONSTANT", "PRIVATE")):
        value = argument(kernel, index, ARGUMENT.ADDRESS_QUALIFIER)
        address.returned(f"CL_KERNEL_ARG_ADDRESS_{space}", value)


@DEVICES.probe("opencl.KernelArgTypeQualifier")
def type_qualifiers(session: Session, qualifier: Subject) -> None:
    kernel = session.kernel("qualified")
    for name, index in {"NONE": 0, "CONST": 4, "RESTRICT": 5, "VOLATILE": 6}.items():
        value = argument(kernel, index, ARGUMENT.TYPE_QUALIFIER)
        qualifier.returned(f"CL_KERNEL_ARG_TYPE_{name}", value)
    session.need(cl.device_info.MAX_PIPE_ARGS, "pipes")
    piped = modern_kernel(session, "read_only pipe int packets")
    qualifier.returned("CL_KERNEL_ARG_TYPE_PIPE", argument(piped, 0, ARGUMENT.TYPE_QUALIFIER))


@DEVICES.probe("opencl.KernelArgInfo")
def argument_info(session: Session, info: Subject) -> None:
    kernel = session.kernel("qualified")
    space, access = cl.kernel_arg_address_qualifier, cl.kernel_arg_access_qualifier
    kind = cl.kernel_arg_type_qualifier
    promises = {
        "CL_KERNEL_ARG_ADDRESS_QUALIFIER": (uint(space.PRIVATE), uint(space.GLOBAL)),
        "CL_KERNEL_ARG_ACCESS_QUALIFIER": (uint(access.NONE), uint(access.NONE)),
        "CL_KERNEL_ARG_TYPE_NAME": (b"char\0", b"int*\0"),
        "CL_KERNEL_ARG_TYPE_QUALIFIER": (ulong(kind.NONE), ulong(kind.VOLATILE)),
        "CL_KERNEL_ARG_NAME": (b"count\0", b"changing\0"),
    }
    identify_keys(info, "clGetKernelArgInfo", [(kernel, 3), (kernel, 6)], promises)


@DEVICES.probe("opencl.KernelInfo")
def kernel_info(session: Session, info: Subject) -> None:
    def attributes(answers: Answers) -> bool:
        return "reqd_work_group_size(2,3,5)" in text_in(answers[1]).replace(" ", "")

    kernels = [(session.kernel("qualified"),), (session.kernel("shaped"),)]
    identify_keys(
        info,
        "clGetKernelInfo",
        kernels,
        {
            "CL_KERNEL_FUNCTION_NAME": (b"qualified\0", b"shaped\0"),
            "CL_KERNEL_NUM_ARGS": (uint(7), uint(1)),
            "CL_KERNEL_CONTEXT": (sizes(session.context),) * 2,
            "CL_KERNEL_PROGRAM": (sizes(session.program()),) * 2,
            "CL_KERNEL_ATTRIBUTES": attributes,
        },
    )


@DEVICES.probe("opencl.KernelWorkGroupInfo")
def work_group_info(session: Session, info: Subject) -> None:
    small, large = session.kernel("qualified"), session.kernel("qualified")
    call("clSetKernelArg", small, 1, 1024, None)
    call("clSetKernelArg", large, 1, 3072, None)

    def growth(answers: Answers, index: int) -> int:
        if len(answers[0]) != 8:
            return 0
        return memoryview(answers[index]).cast("Q")[0] - memoryview(answers[0]).cast("Q")[0]

    kernels = [
        (k, session.device)
        for k in (small, large, session.kernel("shaped"), session.kernel("hoarding"))
    ]
    identify_keys(
        info,
        "clGetKernelWorkGroupInfo",
        kernels,
        {
            "CL_KERNEL_COMPILE_WORK_GROUP_SIZE": lambda answers: answers[2] == sizes(2, 3, 5),
            "CL_KERNEL_LOCAL_MEM_SIZE": lambda answers: growth(answers, 1) == 3072 - 1024,
            "CL_KERNEL_PRIVATE_MEM_SIZE": lambda answers: 3000 < growth(answers, 3) < 4500,
        },
    )
