"""The constants compiled into pyopencl and cuda-python. Only workers call this."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module

from gpuspec.verify.model import Driver

_CUDA_MODULES = {"cuda": "driver", "cudart": "runtime", "nvrtc": "nvrtc"}

# pyopencl keeps the constants of `cl_<type>` in a class `<type>`, without the header's prefix.
_PYOPENCL_PREFIXES = {
    "CL_": "status_code device_local_mem_type device_mem_cache_type channel_order channel_type"
    " command_execution_status gl_context_info",
    "CL_ADDRESS_": "addressing_mode",
    "CL_COMMAND_": "command_type",
    "CL_CONTEXT_": "context_info context_properties",
    "CL_DEVICE_": "device_info",
    "CL_DEVICE_AFFINITY_DOMAIN_": "device_affinity_domain",
    "CL_DEVICE_ATOMIC_": "device_atomic_capabilities",
    "CL_DEVICE_PARTITION_": "device_partition_property",
    "CL_DEVICE_QUEUE_": "device_device_enqueue_capabilities",
    "CL_DEVICE_SVM_": "device_svm_capabilities",
    "CL_DEVICE_TYPE_": "device_type",
    "CL_EVENT_": "event_info",
    "CL_EXEC_": "device_exec_capabilities",
    "CL_FILTER_": "filter_mode",
    "CL_FP_": "device_fp_config",
    "CL_IMAGE_": "image_info",
    "CL_KERNEL_": "kernel_info kernel_work_group_info kernel_sub_group_info",
    "CL_KERNEL_ARG_": "kernel_arg_info",
    "CL_KERNEL_ARG_ACCESS_": "kernel_arg_access_qualifier",
    "CL_KERNEL_ARG_ADDRESS_": "kernel_arg_address_qualifier",
    "CL_KERNEL_ARG_TYPE_": "kernel_arg_type_qualifier",
    "CL_KHRONOS_VENDOR_ID_": "khronos_vendor_id",
    "CL_MAP_": "map_flags",
    "CL_MEM_": "mem_flags mem_info mem_properties svm_mem_flags",
    "CL_MEM_OBJECT_": "mem_object_type",
    "CL_MIGRATE_MEM_OBJECT_": "mem_migration_flags",
    "CL_PIPE_": "pipe_info",
    "CL_PLATFORM_": "platform_info",
    "CL_PROFILING_COMMAND_": "profiling_info",
    "CL_PROGRAM_": "program_info",
    "CL_PROGRAM_BINARY_TYPE_": "program_binary_type",
    "CL_PROGRAM_BUILD_": "program_build_info",
    "CL_QUEUE_": "command_queue_info command_queue_properties queue_properties",
    "CL_SAMPLER_": "sampler_info",
}
_PYOPENCL_IRREGULAR = {
    "CL_DEVICE_DRIVER_VERSION": "CL_DRIVER_VERSION",
    "CL_PROGRAM_BUILD_BINARY_TYPE": "CL_PROGRAM_BINARY_TYPE",
}


@dataclass(frozen=True)
class Binding:
    """One binding's constants for one API, by header name."""

    witness: Driver
    constants: dict[str, int]
    enums: dict[str, tuple[str, ...]]  # the names that it files under each enum
    whole: bool  # whether those are all that the header's enum has

    @cached_property
    def members(self) -> frozenset[str]:
        return frozenset().union(*self.enums.values())


@cache
def read_binding(api: str) -> Binding | None:
    """The installed binding for `api`, if there is one."""
    try:
        if api in _CUDA_MODULES:
            return _cuda_python(api)
        return _pyopencl() if api == "opencl" else None
    except ModuleNotFoundError:
        return None


def compiled_constant(api: str, name: str) -> int | None:
    """The binding's number for a header name, if it has one."""
    binding = read_binding(api)
    return binding.constants.get(name) if binding else None


def _cuda_python(api: str) -> Binding:
    module = import_module(f"cuda.bindings.{_CUDA_MODULES[api]}")
    major, rest = divmod(import_module("cuda.bindings.driver").CUDA_VERSION, 1000)
    constants, enums = {}, {}
    for name, item in vars(module).items():
        if isinstance(item, int):
            constants[name] = int(item)
        elif isinstance(item, type) and (members := getattr(item, "__members__", None)):
            enums[name] = tuple(members)
            constants |= {key: int(member.value) for key, member in members.items()}
    version = import_module("cuda.bindings").__version__
    speaks = dict.fromkeys(_CUDA_MODULES, f"{major}.{rest // 10}")
    witness = Driver("cuda-python", "cuda", "cuda-python", version, None, "binding", speaks)
    return Binding(witness, constants, enums, whole=True)


def _pyopencl() -> Binding:
    cl = import_module("pyopencl")
    constants: dict[str, int] = {}
    enums = {}
    for prefix, types in _PYOPENCL_PREFIXES.items():
        for type_name in types.split():
            holder = vars(getattr(cl, type_name)) if hasattr(cl, type_name) else {}
            members = {
                _PYOPENCL_IRREGULAR.get(prefix + key, prefix + key): value
                for key, value in holder.items()
                if isinstance(value, int) and not key.startswith("_")
            }
            enums["ErrorCode" if type_name == "status_code" else f"cl_{type_name}"] = tuple(members)
            constants |= members
    speaks = {"opencl": "{}.{}".format(*cl.get_cl_header_version())}
    witness = Driver("pyopencl", "opencl", "pyopencl", cl.VERSION_TEXT, None, "binding", speaks)
    return Binding(witness, constants, enums, whole=False)
