"""Partitions of a device."""

from functools import cache

import pyopencl as cl

from gpuspec.verify.opencl.backend import DEVICES
from gpuspec.verify.opencl.calls import Handle, ask_number, listed, optional, sizes, sizes_in
from gpuspec.verify.opencl.methods import identify_keys
from gpuspec.verify.opencl.session import Session
from gpuspec.verify.probe import Subject, Unsupported

INFO = cl.device_info
SCHEME = cl.device_partition_property
ONE_UNIT = sizes(SCHEME.BY_COUNTS, 1, SCHEME.BY_COUNTS_LIST_END, 0)


def need_partitions(session: Session) -> None:
    if session.number(INFO.PARTITION_MAX_SUB_DEVICES) < 2:
        raise Unsupported("the device cannot be partitioned")


@cache
def one_unit(session: Session) -> Handle:
    need_partitions(session)
    with optional():
        return listed("clCreateSubDevices", session.device, ONE_UNIT)[0]


@DEVICES.probe("opencl.DevicePartitionProperty")
def partition_schemes(session: Session, scheme: Subject) -> None:
    need_partitions(session)

    def units_of_parts(key: int) -> list[int]:
        # One scheme of Intel's reads on until it meets -1.
        parts = listed("clCreateSubDevices", session.device, sizes(key, 1, 0, 0, -1, 0))
        return [ask_number("clGetDeviceInfo", part, INFO.MAX_COMPUTE_UNITS) for part in parts]

    promises = {
        "CL_DEVICE_PARTITION_EQUALLY": [1] * session.number(INFO.MAX_COMPUTE_UNITS),
        "CL_DEVICE_PARTITION_BY_COUNTS": [1],
    }
    scheme.behaved(units_of_parts, promises, avoid=[0])

    def parts_when_followed_by(number: int) -> int:
        counts = sizes(SCHEME.BY_COUNTS, 1, number, 0, 0)
        return len(listed("clCreateSubDevices", session.device, counts))

    scheme.behaved(parts_when_followed_by, {"CL_DEVICE_PARTITION_BY_COUNTS_LIST_END": 1}, also=[1])


@DEVICES.probe(
    "opencl.DeviceInfo",
    variants=[
        "CL_DEVICE_PARENT_DEVICE",
        "CL_DEVICE_PARTITION_TYPE",
        "CL_DEVICE_PARTITION_PROPERTIES",
    ],
)
def partition_info(session: Session, info: Subject) -> None:
    identify_keys(
        info,
        "clGetDeviceInfo",
        [(one_unit(session),), (session.device,)],
        {
            "CL_DEVICE_PARENT_DEVICE": (sizes(session.device), sizes(0)),
            "CL_DEVICE_PARTITION_TYPE": lambda a: (
                a[0].startswith(sizes(SCHEME.BY_COUNTS, 1)) and not any(a[1])
            ),
            "CL_DEVICE_PARTITION_PROPERTIES": lambda a: SCHEME.BY_COUNTS in sizes_in(a[1]),
        },
    )
