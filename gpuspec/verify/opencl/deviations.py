"""Where drivers are known to depart from the OpenCL specification.

An entry explains exactly one answer or one crash. PoCL 3.0, 3.1, 5.0, 6.0 and 7.1 behave alike.
"""

import pyopencl as cl

from gpuspec.verify.probe import Deviation, Instead

COMMAND, ERROR = cl.command_type, cl.status_code
CRASH = Instead.FAILURE

# A platform's name, and its driver's versions.
POCL = "^Portable Computing Language$", r"^[3-7]\."
RUSTICL = "^rusticl$", r"^22\."
OCLGRIND = "^Oclgrind$", r"\b21\.10"

DEVIATIONS = [
    *(
        Deviation(*driver, "CL_COMMAND_TASK", COMMAND.NDRANGE_KERNEL, "runs a task as an NDRange")
        for driver in (POCL, RUSTICL, OCLGRIND)
    ),
    *(
        Deviation(
            *driver, "CL_INVALID_DEVICE_TYPE", ERROR.DEVICE_NOT_FOUND, "takes any bits for a type"
        )
        for driver in (POCL, OCLGRIND)
    ),
    *(
        Deviation(
            *POCL, name, ERROR.INVALID_OPERATION, "has one error for every image it cannot make"
        )
        for name in ("CL_IMAGE_FORMAT_NOT_SUPPORTED", "CL_INVALID_IMAGE_SIZE")
    ),
    Deviation(
        *RUSTICL,
        "CL_COMMAND_WRITE_IMAGE",
        COMMAND.WRITE_BUFFER_RECT,
        "reports it as a write to a buffer",
    ),
    Deviation(
        *RUSTICL, "CL_COMMAND_FILL_IMAGE", COMMAND.FILL_BUFFER, "reports it as filling a buffer"
    ),
    Deviation(*RUSTICL, "CL_INVALID_BINARY", CRASH, "aborts on a binary that is not its own"),
    Deviation(
        *OCLGRIND,
        "CL_PROGRAM_BINARY_TYPE_NONE",
        Instead.GARBAGE,
        "leaves the type unset until a build",
    ),
    Deviation(*OCLGRIND, "CL_INVALID_ARG_VALUE", CRASH, "reads an argument's value through NULL"),
    Deviation(*OCLGRIND, "CL_INVALID_EVENT_WAIT_LIST", CRASH, "reads a wait list through NULL"),
]
