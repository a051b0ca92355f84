"""One device, and the objects that its probes arrange their experiments with."""

import ctypes
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import pyopencl as cl

from gpuspec.spec.versions import version_key
from gpuspec.verify.opencl.calls import (
    CallFailed,
    Entry,
    Function,
    Handle,
    ask_number,
    ask_text,
    call,
    create,
    enqueue,
    in_driver,
    optional,
    sizes,
    uint,
    unchecked,
    wait,
)
from gpuspec.verify.opencl.discovery import HANDLES
from gpuspec.verify.opencl.pocl_wheel import name_the_processor
from gpuspec.verify.probe import Driver, Unsupported

REGION = 0x1220  # CL_BUFFER_CREATE_TYPE_REGION, which pyopencl does not export

# Builds dominate a run, so all kernels that need no options of their own share one program.
# Each has a parameter, since NVIDIA's compiler fails to keep the argument info of one without.
KERNELS = """
kernel void idle(int unused) {}
kernel void pointer_bits(global uint *out) { *out = 8 * sizeof(out); }
kernel void hoarding(global int *out) {
  volatile int hoard[1024];
  hoard[out[0]] = 1;
  out[1] = hoard[out[2]];
}
kernel void qualified(global float *plain, local int *scratch, constant short *table, char count,
                      global const int *fixed, global int *restrict alone,
                      global volatile int *changing) {}
kernel __attribute__((reqd_work_group_size(2, 3, 5))) void shaped(int unused) {}
#ifdef __IMAGE_SUPPORT__
kernel void images(read_only image2d_t source, write_only image2d_t target, sampler_t how) {}
#endif
"""


class Session:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.platform, self.device = HANDLES[driver.id]
        self.is_pocl = driver.name == "Portable Computing Language"
        self.need_version("1.2")
        if not self.number(cl.device_info.AVAILABLE):
            raise Unsupported("the device is not available")
        name_the_processor(self.device, driver.version, self.text(cl.device_info.VERSION))
        self.extensions = self.text(cl.device_info.EXTENSIONS).split()
        self.context = self.new_context()
        self.queue = self.new_queue()
        self._programs: dict[tuple[str, str], Handle] = {}

    def number(self, key: int) -> int:
        """A numeric property of the device, or 0 if the driver does not know the key."""
        try:
            return ask_number("clGetDeviceInfo", self.device, key)
        except CallFailed:
            return 0

    def text(self, key: int) -> str:
        return ask_text("clGetDeviceInfo", self.device, key)

    def speaks(self, version: str) -> bool:
        return version_key(self.driver.speaks["opencl"]) >= version_key(version)

    def need_version(self, version: str) -> None:
        if not self.speaks(version):
            raise Unsupported(f"needs OpenCL {version}")

    def need(self, key: int, feature: str, bits: int = -1) -> None:
        if not self.number(key) & bits:
            raise Unsupported(f"the device has no {feature}")

    def need_tolerance(self, of: str) -> None:
        """For the few experiments that crash NVIDIA's driver, and so might crash others."""
        if not self.is_pocl:
            raise Unsupported(f"the driver may not survive {of}")

    def need_images(self) -> None:
        self.need(cl.device_info.IMAGE_SUPPORT, "images")

    @cached_property
    def can_launch(self) -> bool:
        # PoCL links each kernel with the system's linker, and aborts the process without one.
        return not self.is_pocl or shutil.which("ld") is not None

    def need_launches(self) -> None:
        if not self.can_launch:
            raise Unsupported("PoCL needs the linker `ld` to launch a kernel")

    def unguarded(self, name: str) -> Function:
        """A core function without the loader's checks, so that the driver answers for itself."""
        extensions = ask_text("clGetPlatformInfo", self.platform, cl.platform_info.EXTENSIONS)
        return in_driver(name, self.context) if "cl_khr_icd" in extensions.split() else name

    def extension(self, extension: str, name: str) -> Entry:
        lookup = "clGetExtensionFunctionAddressForPlatform", self.platform, name.encode()
        if extension in self.extensions and (address := unchecked(*lookup)):
            return Entry(name, address)
        raise Unsupported(f"the device has no {extension}")

    def new_context(self, properties: bytes | None = None) -> Handle:
        return create("clCreateContext", properties, 1, sizes(self.device), None, None)

    @cached_property
    def other_context(self) -> Handle:
        """A second context, the only one that was given properties."""
        with optional():
            return self.new_context(sizes(cl.context_properties.PLATFORM, self.platform, 0))

    def new_queue(self, properties: int = 0) -> Handle:
        return create("clCreateCommandQueue", self.context, self.device, properties)

    def buffer(self, size: int = 256, flags: int = 0, host: Any = None) -> Handle:
        return create("clCreateBuffer", self.context, flags, size, host)

    def sub_buffer(self, parent: Handle, origin: int, size: int, flags: int = 0) -> Handle:
        return create("clCreateSubBuffer", parent, flags, REGION, sizes(origin, size))

    @cached_property
    def alignment(self) -> int:
        """In bytes, of the origin of a sub-buffer."""
        return max(self.number(cl.device_info.MEM_BASE_ADDR_ALIGN) // 8, 1)

    def read(self, buffer: Handle, size: int) -> bytes:
        host = ctypes.create_string_buffer(size)
        enqueue("clEnqueueReadBuffer", self.queue, buffer, True, 0, size, host)
        return host.raw

    def map(self, buffer: Handle, flags: int, event: Any = None) -> int:
        """Map the first bytes of a buffer and return their address."""
        return create("clEnqueueMapBuffer", self.queue, buffer, True, flags, 0, 16, 0, None, event)

    def unmap(self, memory: Handle, address: int) -> Handle:
        return wait(enqueue("clEnqueueUnmapMemObject", self.queue, memory, address))

    def image(
        self,
        width: int = 4,
        height: int = 4,
        depth: int = 0,
        layers: int = 0,
        *,
        kind: int = cl.mem_object_type.IMAGE2D,
        order: int = cl.channel_order.RGBA,
        channel: int = cl.channel_type.UNORM_INT8,
        flags: int = cl.mem_flags.READ_ONLY,
        data: bytes | None = None,
        buffer: Handle = 0,
    ) -> Handle:
        self.need_images()
        shape = uint(kind, 0) + sizes(width, height, depth, layers, 0, 0) + uint(0, 0)
        flags |= cl.mem_flags.COPY_HOST_PTR if data else 0
        form = uint(order, channel)
        return create("clCreateImage", self.context, flags, form, shape + sizes(buffer), data)

    def sampler(
        self,
        normalized: bool = True,
        addressing: int = cl.addressing_mode.CLAMP_TO_EDGE,
        filtering: int = cl.filter_mode.NEAREST,
    ) -> Handle:
        self.need_images()
        return create("clCreateSampler", self.context, normalized, addressing, filtering)

    def pipe(self, packet_size: int, packets: int) -> Handle:
        self.need(cl.device_info.MAX_PIPE_ARGS, "pipes")
        return create("clCreatePipe", self.context, 0, packet_size, packets, None)

    def shared_memory(self) -> int:
        self.need(cl.device_info.SVM_CAPABILITIES, "shared virtual memory")
        if address := unchecked("clSVMAlloc", self.context, cl.svm_mem_flags.READ_WRITE, 256, 0):
            return address
        raise Unsupported("clSVMAlloc failed")

    def source_program(self, source: str) -> Handle:
        self.need(cl.device_info.COMPILER_AVAILABLE, "compiler")
        strings = (ctypes.c_char_p * 1)(source.encode())
        return create("clCreateProgramWithSource", self.context, 1, strings, None)

    def build(self, program: Handle, options: str = "") -> Handle:
        try:
            call("clBuildProgram", program, 1, sizes(self.device), options.encode(), None, None)
        except CallFailed as failed:
            log = "clGetProgramBuildInfo", program, self.device, cl.program_build_info.LOG
            failed.args = (f"{failed}: {' '.join(ask_text(*log).split())[:300]}",)
            raise
        return program

    def program(self, source: str = KERNELS, options: str = "-cl-kernel-arg-info") -> Handle:
        """A built program, shared by all who ask for the same."""
        if (source, options) not in self._programs:
            self._programs[source, options] = self.build(self.source_program(source), options)
        return self._programs[source, options]

    def kernel(self, name: str, program: Handle = 0) -> Handle:
        return create("clCreateKernel", program or self.program(), name.encode())

    def idle(self, name: str = "idle") -> Handle:
        """A kernel that does nothing, ready to launch."""
        kernel = self.kernel(name)
        call("clSetKernelArg", kernel, 0, 4, uint(0))
        return kernel

    def launch(
        self,
        kernel: Handle,
        *objects: Handle,
        items: tuple[int, ...] = (1,),
        group: tuple[int, ...] | None = None,
    ) -> Handle:
        """Run a kernel to its end, by default as one work-group, and return the event."""
        self.need_launches()
        for index, argument in enumerate(objects):
            call("clSetKernelArg", kernel, index, len(sizes(argument)), sizes(argument))
        shape = len(items), None, sizes(*items), sizes(*(group or items))
        return wait(enqueue("clEnqueueNDRangeKernel", self.queue, kernel, *shape))

    def user_event(self) -> Handle:
        return create("clCreateUserEvent", self.context)

    @contextmanager
    def gate(self) -> Iterator[Handle]:
        """A user event that holds commands back until the end of the block."""
        if self.is_pocl and (self.driver.device or "").startswith("basic"):
            raise Unsupported("PoCL's single-threaded device can hang on a user event")
        event = self.user_event()
        try:
            yield event
        finally:
            call("clSetUserEventStatus", event, cl.command_execution_status.COMPLETE)

    def fill(self, queue: Handle = 0, after: Handle = 0, size: int = 256) -> Handle:
        """Enqueue some harmless work and return its event."""
        arguments = self.buffer(size), uint(7), 4, 0, size
        return enqueue("clEnqueueFillBuffer", queue or self.queue, *arguments, after=after)
