"""Command types: enqueue one command of each kind, and ask its event what it was."""

import ctypes
from collections.abc import Callable

import pyopencl as cl

from gpuspec.verify.opencl.calls import (
    Handle,
    create,
    enqueue,
    sizes,
    wait,
)
from gpuspec.verify.opencl.methods import register_commands
from gpuspec.verify.opencl.session import Session

NativeKernel = ctypes.CFUNCTYPE(None, ctypes.c_void_p)

HOST = ctypes.create_string_buffer(256)
ORIGIN, PIXEL, ROW = sizes(0, 0, 0), sizes(1, 1, 1), sizes(16, 1, 1)
TIGHT_PITCHES = (0, 0, 0, 0)
READ = cl.map_flags.READ

# PoCL 3.0 crashes when it is left to free shared memory itself.
KEEP = ctypes.CFUNCTYPE(None)(lambda: None)

Command = Callable[[Session], Handle]


def command(function: str, arguments: Callable[[Session], tuple[object, ...]]) -> Command:
    return lambda s: wait(enqueue(f"clEnqueue{function}", s.queue, *arguments(s)))


def task(s: Session) -> Handle:
    s.need_launches()
    return wait(enqueue("clEnqueueTask", s.queue, s.idle()))


def enqueue_native(s: Session, function: object, after: Handle = 0) -> Handle:
    native = cl.device_exec_capabilities.NATIVE_KERNEL
    s.need(cl.device_info.EXECUTION_CAPABILITIES, "native kernels", native)
    return enqueue("clEnqueueNativeKernel", s.queue, function, HOST, 8, 0, None, None, after=after)


def native_kernel(s: Session) -> Handle:
    nothing = NativeKernel(lambda _: None)
    return wait(enqueue_native(s, nothing))


def map_buffer(s: Session) -> Handle:
    buffer, event = s.buffer(), ctypes.c_size_t()
    s.unmap(buffer, s.map(buffer, READ, ctypes.byref(event)))
    return event.value


def map_image(s: Session) -> Handle:
    image, event, pitch = s.image(), ctypes.c_size_t(), ctypes.c_size_t()
    where = ORIGIN, PIXEL, ctypes.byref(pitch), None
    waits = 0, None, ctypes.byref(event)
    s.unmap(image, create("clEnqueueMapImage", s.queue, image, True, READ, *where, *waits))
    return event.value


def unmap(s: Session) -> Handle:
    buffer = s.buffer()
    return s.unmap(buffer, s.map(buffer, READ))


def user_event(s: Session) -> Handle:
    with s.gate() as event:
        return event


def svm_map(s: Session) -> Handle:
    address = s.shared_memory()
    event = wait(enqueue("clEnqueueSVMMap", s.queue, True, READ, address, 16))
    wait(enqueue("clEnqueueSVMUnmap", s.queue, address))
    return event


def svm_unmap(s: Session) -> Handle:
    address = s.shared_memory()
    wait(enqueue("clEnqueueSVMMap", s.queue, True, READ, address, 16))
    return wait(enqueue("clEnqueueSVMUnmap", s.queue, address))


def svm_migration(s: Session) -> tuple[object, ...]:
    s.need_version("2.1")
    return 1, sizes(s.shared_memory()), None, 0


COMMANDS: dict[str, Command] = {
    "NDRANGE_KERNEL": lambda s: s.launch(s.idle()),
    "TASK": task,
    "NATIVE_KERNEL": native_kernel,
    "READ_BUFFER": command("ReadBuffer", lambda s: (s.buffer(), True, 0, 16, HOST)),
    "WRITE_BUFFER": command("WriteBuffer", lambda s: (s.buffer(), True, 0, 16, HOST)),
    "COPY_BUFFER": command("CopyBuffer", lambda s: (s.buffer(), s.buffer(), 0, 0, 16)),
    "READ_IMAGE": command("ReadImage", lambda s: (s.image(), True, ORIGIN, PIXEL, 0, 0, HOST)),
    "WRITE_IMAGE": command("WriteImage", lambda s: (s.image(), True, ORIGIN, PIXEL, 0, 0, HOST)),
    "COPY_IMAGE": command("CopyImage", lambda s: (s.image(), s.image(), ORIGIN, ORIGIN, PIXEL)),
    "COPY_IMAGE_TO_BUFFER": command(
        "CopyImageToBuffer", lambda s: (s.image(), s.buffer(), ORIGIN, PIXEL, 0)
    ),
    "COPY_BUFFER_TO_IMAGE": command(
        "CopyBufferToImage", lambda s: (s.buffer(), s.image(), 0, ORIGIN, PIXEL)
    ),
    "MAP_BUFFER": map_buffer,
    "MAP_IMAGE": map_image,
    "UNMAP_MEM_OBJECT": unmap,
    "MARKER": command("MarkerWithWaitList", lambda s: ()),
    "READ_BUFFER_RECT": command(
        "ReadBufferRect", lambda s: (s.buffer(), True, ORIGIN, ORIGIN, ROW, *TIGHT_PITCHES, HOST)
    ),
    "WRITE_BUFFER_RECT": command(
        "WriteBufferRect", lambda s: (s.buffer(), True, ORIGIN, ORIGIN, ROW, *TIGHT_PITCHES, HOST)
    ),
    "COPY_BUFFER_RECT": command(
        "CopyBufferRect", lambda s: (s.buffer(), s.buffer(), ORIGIN, ORIGIN, ROW, *TIGHT_PITCHES)
    ),
    "USER": user_event,
    "BARRIER": command("BarrierWithWaitList", lambda s: ()),
    "MIGRATE_MEM_OBJECTS": command("MigrateMemObjects", lambda s: (1, sizes(s.buffer()), 0)),
    "FILL_BUFFER": lambda s: wait(s.fill()),
    "FILL_IMAGE": command("FillImage", lambda s: (s.image(), HOST, ORIGIN, PIXEL)),
    "SVM_FREE": command("SVMFree", lambda s: (1, sizes(s.shared_memory()), KEEP, None)),
    "SVM_MEMCPY": command("SVMMemcpy", lambda s: (True, s.shared_memory(), HOST, 16)),
    "SVM_MEMFILL": command("SVMMemFill", lambda s: (s.shared_memory(), HOST, 4, 16)),
    "SVM_MAP": svm_map,
    "SVM_UNMAP": svm_unmap,
    "SVM_MIGRATE_MEM": command("SVMMigrateMem", svm_migration),
}


register_commands({f"CL_COMMAND_{name}": run for name, run in COMMANDS.items()})
