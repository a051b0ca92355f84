"""Sub-groups: what the host is told of them, against what a running kernel sees."""

import ctypes
import struct

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import call, optional, sizes, sizes_in
from gpuspec.verify.opencl.probes.kernels import modern_kernel
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Refused, Subject

# 48 is no square, so the size of the sub-groups cannot equal their count.
GROUP = 16, 3
CENSUS = "out[0] = get_max_sub_group_size(); out[1] = get_num_sub_groups();"


@DEVICES.probe("opencl.KernelSubGroupInfo")
def sub_group_info(session: Session, info: Subject) -> None:
    session.need(cl.device_info.MAX_NUM_SUB_GROUPS, "sub-groups")
    kernel, census = modern_kernel(session, "global uint *out", CENSUS), session.buffer(8)
    with optional():
        session.launch(kernel, census, items=GROUP)
    size, count = struct.unpack("2I", session.read(census, 8))

    def answer(key: int, given: bytes, length: int) -> bytes:
        result = ctypes.create_string_buffer(len(sizes(0)) * length)
        call(
            "clGetKernelSubGroupInfo",
            kernel,
            session.device,
            key,
            len(given),
            given,
            len(result),
            result,
            None,
        )
        return result.raw

    info.behaved(
        lambda key: answer(key, sizes(*GROUP), 1),
        {
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE": sizes(size),
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE": sizes(count),
        },
    )

    def sub_groups_in_suggested_group(key: int) -> int:
        group = tuple(sizes_in(answer(key, sizes(count), 2)))
        if not all(group):
            raise Refused
        session.launch(kernel, census, items=group)
        return int(struct.unpack("2I", session.read(census, 8))[1])

    info.behaved(sub_groups_in_suggested_group, {"CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT": count})
